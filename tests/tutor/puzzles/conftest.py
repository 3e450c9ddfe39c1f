import shutil

import pytest

from schafkopf_tutor.content.files import shipped


class Folder:
    """A copy of the shipped scenarios, to be damaged."""

    def __init__(self, path):
        self.path = shutil.copytree(shipped("scenarios"), path / "scenarios")

    def file(self, name):
        return next(self.path.rglob(f"{name}.yaml"))

    def edit(self, name, old, new):
        file = self.file(name)
        text = file.read_text("utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), "utf-8")
        return file


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)

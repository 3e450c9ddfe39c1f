import shutil

import pytest

from schafkopf_tutor.learning.puzzles.collection import read_collection
from schafkopf_tutor.learning.puzzles.index import read_index, write_index
from schafkopf_tutor.shared.content.files import shipped

WEEK = """version: 1
id: schafkopf
spares:
  medium: [the-second-row]
days:
  2026-12-21: heavy-company
  2026-12-22: a-strong-friend
  2026-12-23: a-head-count
  2026-12-24: encore
  2026-12-25: sepp-closes-his-purse
  2026-12-26: promotion
  2026-12-27: a-bet-is-a-bet
"""
OTHERS = "the-second-row small-comfort closing-time top-brass the-last-word with-a-bang deja-vu"


class Folder:
    """Some shipped scenarios, one mined of each kind, and a week's schedule, to be damaged."""

    def __init__(self, path):
        self.path, source = path / "scenarios", shipped("scenarios")
        (self.path / "daily").mkdir(parents=True)
        (self.path / "daily" / "schafkopf.yaml").write_text(WEEK, "utf-8")
        for file in (source / "schafkopf").rglob("*.yaml"):
            if file.stem in (*WEEK.split(), *OTHERS.split()):
                shutil.copy(file, self.path)
        entries = read_index(source / "mined").values()
        cards = (it for it in entries if not {"choosing-the-game", "burying"} & {*it.themes})
        self.mined = {it.kind: it for it in cards if it.game == "schafkopf" and not it.withdrawn_on}
        for entry in self.mined.values():
            (target := entry.file(self.path / "mined")).parent.mkdir(parents=True)
            shutil.copy(entry.file(source / "mined"), target)
        write_index(self.path / "mined", self.mined.values())
        self.ids = {file.stem for file in self.path.rglob("*.yaml")} - {"schafkopf"}

    def file(self, name):
        return next(self.path.rglob(f"{name}.yaml"))

    def edit(self, name, old, new):
        file = self.file(name)
        text = file.read_text("utf-8")
        assert old in text
        file.write_text(text.replace(old, new, 1), "utf-8")
        return file

    def read(self):
        return read_collection(self.path)


@pytest.fixture
def folder(tmp_path):
    return Folder(tmp_path)

"""Does the puzzle page open as fast with all puzzles as with 40? From a cold start, and again.

The times are the server's processor time, so a busy machine does not distort them. Linux only.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from schafkopf_tutor.learning.puzzles.collection import read_collection
from schafkopf_tutor.learning.puzzles.index import MINED_FOLDER, read_index, write_index
from schafkopf_tutor.shared.content.files import shipped
from tests.support.app import App
from tests.support.client import Tab

STARTS, VISITS, FEW = 3, 10, 40
# The coach's warm-up would run during the visits, and is the same for both.
SERVER = """
import pathlib, schafkopf.coach, schafkopf_tutor.learning.puzzles.collection as collection
collection.shipped = lambda _: pathlib.Path({folder!r})
schafkopf.coach.warm_up = lambda: None
from schafkopf_tutor.cli import main
main()
"""


def forty(folder, shown):
    """Written puzzles, which are all read at the start, and the mined one that is `shown`."""
    source = shipped("scenarios")
    shutil.copytree(source / "daily", folder / "daily")
    for file in sorted((source / "schafkopf").rglob("*.yaml"))[: FEW - 1]:
        shutil.copy(file, folder)
    (target := shown.file(folder / MINED_FOLDER)).parent.mkdir(parents=True)
    shutil.copy(shown.file(source / MINED_FOLDER), target)
    write_index(folder / MINED_FOLDER, [shown])
    return folder


def visit(app, address):
    before = app.milliseconds_used()
    with Tab(app) as tab:
        tab.open(address)
        assert tab.errors == [] and tab.scene
    return app.milliseconds_used() - before


def main():
    shown = next(
        it for it in read_index(shipped("scenarios") / MINED_FOLDER).values() if it.kind == "open"
    )
    with tempfile.TemporaryDirectory() as name:
        for folder in (forty(Path(name) / "forty", shown), shipped("scenarios")):
            command = (sys.executable, "-c", SERVER.format(folder=str(folder)))
            cold, warm = [], []
            for _ in range(STARTS):
                with App(Path(name), command) as app:
                    cold.append(visit(app, f"puzzles?p={shown.id}"))
                    warm += (visit(app, f"puzzles?p={shown.id}") for _ in range(VISITS))
            count = len(read_collection(folder).puzzles)
            print(f"{count:5} puzzles: first {median(cold):.0f} ms, later {median(warm):.0f} ms")


if __name__ == "__main__":
    main()

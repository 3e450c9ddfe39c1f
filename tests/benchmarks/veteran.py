"""Does each page open as fast after 10,000 games as for a new learner? At first, and again.

A new learner's pages have no table and no chart to draw, so a beginner stands between the two.
The times are the server's processor time, so a busy machine does not distort them. Linux only.
"""

import sys
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from schafkopf_tutor.course import all_lessons
from schafkopf_tutor.progress.database import open_database
from schafkopf_tutor.progress.learners import Learners
from schafkopf_tutor.progress.progress import Progress
from schafkopf_tutor.progress.transfer import Transfer
from tests.support.app import App
from tests.support.client import Tab
from tests.support.veterans import fill

GAMES = {"new": 0, "beginner": 30, "veteran": 10_000}
VISITS = 20
PAGES = (
    *("home", "learn", f"learn?lesson={all_lessons()[0].id}", "learn?review=due", "puzzles"),
    *("play", "practice", "progress", "review?game=1-0", "review?puzzles=ahead"),
    *("table", "lookup", "exam", "bring"),
)
# The coach would otherwise warm up during the visits.
SERVER = """
from schafkopf.coach.warming import load_kernels, _started
_started.acquire()
load_kernels()
from schafkopf_tutor.cli import main
main()
"""


def prepare(folder, games):
    database, now = open_database(folder / "progress.sqlite"), datetime.now(UTC)
    progress = Progress(database, Learners(database).current(now).id)
    if games:
        fill(progress, games, now)
        archive = Transfer(progress).export()
        mistakes = sum(len(deal.mistakes) for it in archive.sittings for deal in it.deals)
        print(f"{archive.deal_count} deals, {mistakes} mistakes, {len(archive.attempts)} attempts")
    database.engine.dispose()


def visit(app, address):
    before = app.milliseconds_used()
    with Tab(app) as tab:
        assert tab.open(address).errors == [], address
    return app.milliseconds_used() - before


def measure(apps):
    """For each page and learner: the first visit since the start, and the mean of the later ones.

    The learners take turns, so that a slow minute of the machine is slow for all of them.
    """
    firsts = {page: [visit(app, page) for app in apps] for page in PAGES}
    for page in PAGES:
        rounds = [[visit(app, page) for app in apps] for _ in range(VISITS)]
        yield page, zip(firsts[page], map(mean, zip(*rounds, strict=True)), strict=True)


def main():
    with ExitStack() as stack:
        apps = []
        for games in GAMES.values():
            folder = Path(stack.enter_context(TemporaryDirectory()))
            prepare(folder, games)
            apps.append(stack.enter_context(App(folder, (sys.executable, "-c", SERVER))))
        print(f"{'ms, first / later':30}", *(f"{name:>12}" for name in GAMES))
        for page, times in measure(apps):
            print(f"{page:30}", *(f"{first:5.0f} / {later:4.0f}" for first, later in times))


if __name__ == "__main__":
    main()

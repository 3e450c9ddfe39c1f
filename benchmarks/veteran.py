"""Does each page open as fast after 10,000 games as for a new learner? At first, and again.

A new learner's pages have no table and no chart to draw, so a beginner stands between the two.
It gives the server's processor time, and then the time from opening the address in Chromium until
the page is whole. Linux only.
"""

import time
from contextlib import ExitStack
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from schafkopf_tutor.learning.course import all_lessons
from tests.support.app import App, chromium
from tests.support.client import Tab
from tests.support.veterans import WARM_SERVER, prepare

GAMES = {"new": 0, "beginner": 30, "veteran": 10_000}
VISITS, LOADS = 20, 5
PAGES = (
    *("home", "learn", f"learn?lesson={all_lessons()[0].id}", "learn?review=due", "puzzles"),
    *("play", "practice", "progress", "review?game=1-0", "review?puzzles=ahead"),
    *("table", "lookup", "exam", "bring"),
)
_WHOLE = """() => document.querySelector(".st-key-navigation a")
    && document.querySelector("[data-test-script-state=notRunning]")
    && !document.querySelector("[data-testid=stSkeleton], .stPlotlyChart:not(:has(.main-svg))")"""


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


def load(tab, app, address):
    tab.goto("about:blank")
    began = time.monotonic()
    tab.goto(f"{app.url}/{address.removeprefix('home')}")
    tab.wait_for_function(_WHOLE)
    return 1000 * (time.monotonic() - began)


def measure_in_browser(apps):
    with chromium() as browser:
        tab = browser.new_page()
        tab.context.add_cookies([cookie for app in apps for cookie in app.cookies])
        for page in PAGES:
            rounds = [[load(tab, app, page) for app in apps] for _ in range(LOADS)]
            yield page, map(median, zip(*rounds, strict=True))


def main():
    with ExitStack() as stack:
        apps = []
        for games in GAMES.values():
            folder = Path(stack.enter_context(TemporaryDirectory()))
            prepare(folder, games)
            apps.append(stack.enter_context(App(folder, WARM_SERVER)))
        print(f"{'ms, first / later':30}", *(f"{name:>12}" for name in GAMES))
        for page, times in measure(apps):
            print(f"{page:30}", *(f"{first:5.0f} / {later:4.0f}" for first, later in times))
        print("ms in Chromium, median")
        for page, times in measure_in_browser(apps):
            print(f"{page:30}", *(f"{it:12.0f}" for it in times))


if __name__ == "__main__":
    main()

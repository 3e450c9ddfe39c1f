"""How long does "What can I bid?" take on a phone with a slow line?

The thumb is simulated: it needs a second for each tap. The line has 400 ms for a round trip and
400 kbit/s. The clock runs from the tap on "Pub" in the open app until the coach's answer is shown.
Argument: the number of hands for each game.
"""

import sys
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from schafkopf.coach.startup import load_kernels
from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.games.own_rules.choice import ChosenTable, remember_choice
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from tests.support.app import App, chromium
from tests.support.keypad import key, summary
from tests.support.play_page import NOW

SECONDS_A_TAP = 1.0
_SLOW = {"offline": False, "latency": 400, "downloadThroughput": 50_000, "uploadThroughput": 50_000}


def ask(page, rules, rng):
    """The taps, the seconds in all, and the seconds after the last tap."""
    seat = rng.randrange(rules.seats)
    hand = shuffle(rules, rng.randrange(10**6)).hands[seat]
    keys = [key(page, "seat", seat), *(key(page, "cards", card.code()) for card in hand)]
    start = time.monotonic()
    page.locator(".st-key-group-pub a").tap()
    keys[0].wait_for()
    for button in keys:
        due = time.monotonic() + SECONDS_A_TAP
        button.hover()
        page.wait_for_timeout(max(0, 1000 * (due - time.monotonic())))
        button.tap()
    tapped = time.monotonic()
    summary(page).wait_for()
    page.locator(".message.hint").first.wait_for()
    assert not page.get_by_text("warming up").count(), "the coach was not ready"
    return 1 + len(keys), time.monotonic() - start, time.monotonic() - tapped


def fresh_page(browser, app):
    """The home page, in a browser that has never seen the pub tools."""
    screen = {"width": 390, "height": 664}
    page = browser.new_page(base_url=app.url, viewport=screen, has_touch=True, locale="en-US")
    page.set_default_timeout(120_000)
    page.context.add_cookies(app.cookies)
    page.goto("/", wait_until="networkidle")
    page.locator("h1").wait_for()
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", _SLOW)
    return page


def main(hands=10):
    load_kernels()
    rng = Random(1)
    with tempfile.TemporaryDirectory() as folder, App(Path(folder)) as app, chromium() as browser:
        database = open_database(app.data_folder / "progress.sqlite")
        progress = Progress(database, Learners(database).current(NOW).id)
        for rules in map(load_rules, ("schafkopf", "wirtshaus", "sheepshead")):
            remember_choice(progress, ChosenTable("", rules))
            runs = []
            for _ in range(hands):
                with fresh_page(browser, app) as page:
                    runs.append(ask(page, rules, rng))
            taps, whole, waits = zip(*runs, strict=True)
            print(
                f"{rules.preset}: {max(taps)} taps, median {median(whole):.1f} s, at most"
                f" {max(whole):.1f} s; after the last tap {median(waits):.1f} s",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""In Chromium: from a warm start to the first page, and from a click on a card to its repaint."""

import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median

from schafkopf.coach.startup import load_kernels
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import start_match
from tests.support.app import App, chromium
from tests.support.play_page import SKIP_UNTIL_READY, sit_down

STARTS, CLICKS = 9, 60
_WHOLE_PAGE = "() => document.querySelector('.st-key-goal-knows-sheepshead')"
# It ends at the frame after the table has changed. The bots' moves come with the same reply.
_TIMED_CLICK = """button => new Promise(done => {
    const began = performance.now();
    const painted = () => requestAnimationFrame(() => done(performance.now() - began));
    new MutationObserver(painted).observe(button.closest(".table"), {childList: true});
    button.click();
})"""


def first_page(browser, folder):
    page = browser.new_page(locale="en-US")
    time.sleep(1)  # The browser is open already, and at rest.
    began = time.monotonic()
    with App(folder) as app:
        page.goto(app.link)
        page.wait_for_function(_WHOLE_PAGE)
        seconds = time.monotonic() - began
    page.close()
    return seconds


def clicks(browser, folder):
    rng, times = Random(0), []
    with App(folder) as app:
        page = browser.new_page(base_url=app.url, locale="en-US")
        page.context.add_cookies(app.cookies)
        table = sit_down(app, page, start_match(Agreement(mode="match", preset="schafkopf"), rng))
        while len(times) < CLICKS:
            page.wait_for_function(SKIP_UNTIL_READY, arg=table.element_handle())
            if (choices := table.locator(".choice")).count():
                choices.first.click()
            else:
                times.append(rng.choice(table.locator("button.card").all()).evaluate(_TIMED_CLICK))
    return times


if __name__ == "__main__":
    load_kernels()
    with tempfile.TemporaryDirectory() as name, chromium() as browser:
        starts = [first_page(browser, Path(name)) for _ in range(STARTS)]
        print(f"start to the first page: median {median(starts):.1f} s, most {max(starts):.1f} s")
        print(f"click to repaint: median {median(clicks(browser, Path(name))):.0f} ms")

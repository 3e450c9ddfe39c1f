"""axe-core on every page: at 1280 and 390 px, light and dark, in both languages.

Arguments: the path of ``axe.min.js`` (``npm install axe-core``), and a folder for screenshots.
"""

import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from schafkopf.coach.startup import load_kernels
from schafkopf_tutor.games.board.link import board_code
from schafkopf_tutor.learning.studies.link import study_code
from tests.support.app import App, chromium
from tests.support.boards import solo_board
from tests.support.play_page import as_declarer, follow_hint, sit_down
from tests.support.studies import every_kind

ADDRESSES = (
    *("pub", "price", "score"),
    *("", "play", "learn", "learn?lesson=trump-order", "learn?placement=schafkopf", "puzzles"),
    *("practice", "table", "lookup", "exam", "bring", "review?game=1-0", "progress"),
    *("class", "room", "friends"),
    *("studies", f"studies?shared={study_code(every_kind())}"),
    *("board", f"board?lines={board_code(solo_board('EO GU'))}"),
)
LOOKS = {
    f"{width}-{scheme}-{locale[:2]}": {
        "viewport": {"width": width, "height": height},
        "color_scheme": scheme,
        "locale": locale,
    }
    for width, height in ((1280, 800), (390, 760))
    for scheme in ("light", "dark")
    for locale in ("en-US", "de-DE")
}
_SERIOUS = """async () => (await axe.run()).violations
    .filter(found => ["serious", "critical"].includes(found.impact))
    .flatMap(found => found.nodes.map(node => `${found.id}: ${node.html.slice(0, 160)}`))"""
_IDLE = '[data-test-script-state="notRunning"]'


def inspect(page, axe, picture):
    page.locator(".st-key-navigation").wait_for()
    page.locator(_IDLE).wait_for()
    page.wait_for_function("!document.querySelector('[data-testid=stSkeleton]')")
    page.wait_for_timeout(1000)
    page.screenshot(path=picture)
    page.add_script_tag(path=axe)
    found = page.evaluate(_SERIOUS)
    print(f"{picture.stem}: {len(found)} serious", *dict.fromkeys(found), sep="\n  ", flush=True)


@contextmanager
def opened(browser, app, **look):
    with browser.new_page(base_url=app.url, reduced_motion="reduce", **look) as page:
        page.set_default_timeout(120_000)
        page.context.add_cookies(app.cookies)
        yield page


def main(axe, pictures):
    load_kernels()
    with tempfile.TemporaryDirectory() as folder, App(Path(folder)) as app, chromium() as browser:
        # A finished deal fills the review and the progress; a second one lies on the table.
        with opened(browser, app, locale="en-US") as page:
            table = sit_down(app, page, as_declarer(), always_hint=True)
            while follow_hint(table):
                pass
            sit_down(app, page, as_declarer("S7 E7 SK SA G9"), always_hint=True)
        for name, look in LOOKS.items():
            with opened(browser, app, **look) as page:
                for number, address in enumerate(ADDRESSES):
                    page.goto(f"/{address}")
                    picture = f"{number:02}-{address.partition('?')[0]}-{name}.png"
                    inspect(page, axe, pictures / picture)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

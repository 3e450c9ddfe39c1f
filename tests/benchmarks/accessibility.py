"""axe-core on every page: light and English at 1280 px, dark and German at 390 px.

Arguments: the path of ``axe.min.js`` (``npm install axe-core``), and a folder for screenshots.
"""

import sys
import tempfile
from pathlib import Path

from schafkopf.coach.warming import load_kernels
from tests.browser.test_play import as_declarer, follow_hint, sit_down
from tests.support.app import App, chromium

ADDRESSES = (
    *("", "play", "learn", "learn?lesson=trump-order", "learn?placement=schafkopf", "puzzles"),
    *("practice", "table", "lookup", "exam", "bring", "review", "progress"),
)
LOOKS = {
    "wide": {"viewport": {"width": 1280, "height": 800}, "locale": "en-US"},
    "phone": {"viewport": {"width": 390, "height": 760}, "locale": "de-DE", "color_scheme": "dark"},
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


def main(axe, pictures):
    load_kernels()
    with tempfile.TemporaryDirectory() as name, App(Path(name)) as app, chromium() as browser:
        pages = {
            look: browser.new_page(base_url=app.url, reduced_motion="reduce", **options)
            for look, options in LOOKS.items()
        }
        for page in pages.values():
            page.set_default_timeout(120_000)
        # A finished deal fills the review and the progress; a second one lies on the table.
        table = sit_down(app, pages["wide"], as_declarer(), always_hint=True)
        while follow_hint(table):
            pass
        sit_down(app, pages["wide"], as_declarer("S7 E7 SK SA G9"), always_hint=True)
        for look, page in pages.items():
            for number, address in enumerate(ADDRESSES):
                page.goto(f"/{address}")
                inspect(page, axe, pictures / f"{look}-{number:02}-{address.partition('?')[0]}.png")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

"""Exports a long past in Chromium, and imports it elsewhere, while another learner opens a page.

The number of deals may be given as an argument. Linux only.
"""

import re
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from secrets import token_urlsafe
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event

from tests.support.app import App, chromium
from tests.support.client import Tab
from tests.support.veterans import WARM_SERVER, prepare

PATIENCE = 30 * 60 * 1000


def megabytes(app, field):
    status = Path(f"/proc/{app.process.pid}/status").read_text()
    return int(re.search(rf"{field}:\s+(\d+)", status)[1]) / 1024


def visit_until(tab, stop):
    waits = []
    while not stop.wait(0.2):
        began = time.monotonic()
        assert tab.open("learn").errors == []
        waits.append(time.monotonic() - began)
    return waits


@contextmanager
def measured(name, app):
    stop = Event()
    with Tab(app, token_urlsafe(32)) as tab, ThreadPoolExecutor() as pool:
        tab.open("learn")
        # Forgets the peak so far.
        Path(f"/proc/{app.process.pid}/clear_refs").write_text("5")
        memory, used, began = megabytes(app, "VmRSS"), app.milliseconds_used(), time.monotonic()
        visiting = pool.submit(visit_until, tab, stop)
        try:
            yield
        finally:
            stop.set()
        waits = visiting.result()
    print(
        f"{name:8}{time.monotonic() - began:6.1f} s",
        f"({(app.milliseconds_used() - used) / 1000:.1f} s of CPU),",
        f"{megabytes(app, 'VmHWM') - memory:4.0f} MB more;",
        f"another learner's page: median {median(waits):.2f} s, most {max(waits):.2f} s",
        flush=True,
    )


@contextmanager
def progress_page(browser, games):
    with TemporaryDirectory() as folder:
        prepare(Path(folder), games)
        with App(Path(folder), WARM_SERVER) as app, browser.new_context() as context:
            context.add_cookies(app.cookies)
            context.set_default_timeout(PATIENCE)
            page = context.new_page()
            page.goto(f"{app.url}/progress")
            page.locator(".st-key-export-progress button").wait_for()
            yield app, page


def main(games):
    with TemporaryDirectory() as folder, chromium() as browser:
        file = Path(folder) / "progress.json.gz"
        with progress_page(browser, games) as (app, page):
            with measured("idle", app):
                time.sleep(5)
            with measured("export", app):
                with page.expect_download() as download:
                    page.locator(".st-key-export-progress button").click()
                download.value.save_as(file)
        print(f"The file has {file.stat().st_size / 1e6:.1f} MB.")
        with progress_page(browser, 0) as (app, page):
            with measured("check", app):
                page.locator("input[type=file]").set_input_files(file)
                page.locator(".st-key-import-progress button").wait_for()
            with measured("import", app):
                page.locator(".st-key-import-progress button").click()
                outcome = page.get_by_text("Your progress is here").inner_text()
            print(outcome)
            assert f"{games:,} new deals" in outcome


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50_000)

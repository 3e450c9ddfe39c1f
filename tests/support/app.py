"""The real app in a process of its own, and Chromium to drive it."""

import os
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

from schafkopf_tutor.server.owner import PARAMETER, Owner, kept_secret
from tests.support.needs import missing

_CHROMIUM_NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
)
_QUIET_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


class App:
    """``schafkopf-tutor`` on a free loopback port, keeping its progress in `data_folder`."""

    def __init__(self, data_folder, command=(sys.executable, "-m", "schafkopf_tutor"), flags=()):
        self.data_folder, self.command = data_folder, (*command, *flags)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = data_folder / "server.log"

    def __enter__(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "--port", str(self.port), "--no-browser"],
                cwd=self.data_folder,
                env={**os.environ, "SCHAFKOPF_TUTOR_DATA": str(self.data_folder)},
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
            )
        assert any(self.url in line for line in self.process.stdout), self.log.read_text()
        return self

    @property
    def link(self):
        """The owner's, as the terminal shows it."""
        return f"{self.url}/?{PARAMETER}={kept_secret(self.data_folder)}"

    @property
    def cookies(self):
        """For `context.add_cookies`: those of a browser in which the owner has opened his link."""
        owner = Owner(kept_secret(self.data_folder))
        return [{"name": owner.cookie_name, "value": owner.cookie, "url": self.url}]

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def milliseconds_used(self):
        """The server's processor time so far. Linux only."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) * 1000 / os.sysconf("SC_CLK_TCK")

    def restart(self):
        self.__exit__()
        self.__enter__()


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    found = filter(None, map(shutil.which, _CHROMIUM_NAMES))
    path = os.environ.get("CHROMIUM") or next(found, None)
    if not path:
        missing("no Chromium on the PATH; set CHROMIUM to its executable")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_QUIET_FLAGS)
        yield browser
        browser.close()


def ready(table):
    """Wait until a table (a locator of ``.table``) has finished moving and takes clicks."""
    table.and_(table.page.locator('[data-state="ready"]')).wait_for()
    return table


def click_card(table, code, row="[data-row]"):
    # Only a card's left strip is sure to show.
    ready(table).locator(f'{row} button[data-card="{code}"]').click(position={"x": 10, "y": 30})


def select(box, option):
    """Picks from a select box. Its list closes if the page still moves, so try again."""
    from playwright.sync_api import TimeoutError as NotThere

    wanted = box.page.get_by_role("option", name=option, exact=True)
    for _ in range(5):
        if not wanted.is_visible():
            box.click()
        with suppress(NotThere):
            return wanted.click(timeout=5000)
    raise AssertionError(f"The select box never offered {option}")


def choose(table, choice):
    ready(table).locator(f'[data-choice="{choice}"]').click()

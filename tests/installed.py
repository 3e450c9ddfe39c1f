"""Installs the app outside the checkout, and uses it from an empty folder.

python -m tests.installed wheel|git
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.puzzles.collection import shipped_puzzles
from tests.support.app import App, chromium, ready
from tests.support.games import ROOT


def run(*command, **options):
    return subprocess.run(command, check=True, text=True, **options)


def install(source, folder):
    if source == "wheel":
        run("uv", "build", "--quiet", "--wheel", "--out-dir", folder, ROOT)
        (package,) = folder.glob("*.whl")
    else:
        package = f"git+{ROOT.as_uri()}"
    run("uv", "venv", "--quiet", "--python", sys.executable, folder / "venv")
    run("uv", "pip", "install", "--quiet", "--python", folder / "venv", package)
    return next((folder / "venv").glob("*/schafkopf-tutor*"))


def counts(*command, folder):
    return json.loads(run(*command, "check", "--json", cwd=folder, capture_output=True).stdout)


def main(source):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = install(source, folder)
        shipped = counts(command, folder=folder)
        in_checkout = len(all_lessons()), len(shipped_puzzles().puzzles)
        assert (shipped["lessons"], shipped["puzzles"]) == in_checkout, shipped
        with App(folder, [command]) as app, chromium() as browser:
            page = browser.new_page(base_url=app.url, locale="en-US")
            page.goto(app.link)
            page.goto("/puzzles")
            page.locator("[data-card]").first.wait_for()
            page.goto("/play")
            page.get_by_role("button", name="Deal the cards").click()
            assert ready(page.locator(".table").first).locator(".felt").is_visible()
        assert "Traceback" not in app.log.read_text()
    print(f"Installed from {source}: {shipped}")


if __name__ == "__main__":
    main(sys.argv[1])

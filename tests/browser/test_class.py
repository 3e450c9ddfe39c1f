"""A teacher's own lessons, as the class finds them."""

import pytest
from playwright.sync_api import expect

from tests.support.app import App

LESSON = """
version: 1
id: first-evening
track: VHS Würzburg *Herbst*
title: {en: First evening, de: Erster Abend}
summary: {en: Count., de: Zähl.}
cells: [{id: count, ask: points, cards: EA GZ}]
"""


@pytest.fixture
def server(browser, tmp_path):
    folder = tmp_path / "class"
    folder.mkdir()
    (folder / "first.yaml").write_text(LESSON, "utf-8")
    (folder / "second.yaml").write_text("version: 1\nid: second\ncells: []", "utf-8")
    with App(tmp_path, flags=["--content", str(folder)]) as started:
        yield started


def test_own_lessons_and_their_faults_stand_at_the_top(page):
    page.goto("/learn")
    expect(page.get_by_text("second.yaml").first).to_be_in_viewport(timeout=60_000)
    expect(page.locator(".st-key-tile-ahead-first-evening")).to_be_in_viewport(timeout=60_000)
    expect(page.get_by_text("VHS Würzburg *Herbst*")).to_be_visible()
    page.goto("/")
    page.get_by_role("link", name="VHS Würzburg *Herbst*").click()
    expect(page.get_by_role("heading", name="First evening")).to_be_visible()

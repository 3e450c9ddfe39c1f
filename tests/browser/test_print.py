"""What comes out when a page is printed from the browser's menu."""

from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.app import choose, ready


def printed(page, paper):
    return [it.extract_text() for it in PdfReader(BytesIO(page.pdf(format=paper))).pages]


def test_a_dark_lesson_prints_on_white_and_a_rule_sheet_prints_alone(new_page):
    page = new_page(color_scheme="dark")
    page.goto("/learn?lesson=trump-order")
    page.get_by_role("button", name="Continue").click()
    table = page.locator(".st-key-cell-find-them .table")
    choose(table, "hint")
    choose(table, "reveal")
    ready(page.locator(".st-key-cell-four-ober .table"))
    first, second = printed(page, "A4")
    assert "Solution" in first
    assert "Among equals" in second
    assert "Tap the cards in order" in second
    assert "Hint" not in second
    assert "Puzzles" not in first
    page.emulate_media(media="print")
    expect(page.locator(".stApp")).to_have_css("background-color", "rgb(255, 255, 255)")
    for text in (page.locator("h1"), table.locator(".message")):
        expect(text).to_have_css("color", "rgb(34, 34, 34)")

    page.emulate_media(media="null")
    page.goto("/table")
    page.frame_locator(".st-key-rule-sheet iframe").get_by_text("Who wins").wait_for()
    for paper in ("A4", "Letter"):
        (sheet,) = printed(page, paper)
        assert "Runners come on top" in sheet
        assert "Play at this table" not in sheet

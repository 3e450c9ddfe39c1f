"""From a question and from a review to the analysis board, and back."""

import pytest
from playwright.sync_api import expect

from schafkopf_tutor.games.board.link import board_code
from tests.support.app import choose, click_card, ready
from tests.support.boards import solo_board
from tests.support.play_page import sit_down
from tests.support.reviewed import carelessly_played

WAIT = {"timeout": 90_000}


def board_on(page):
    table = page.locator(".st-key-board-table .table")
    expect(table.locator(".legend")).to_contain_text("At the table", **WAIT)
    return ready(table)


def test_a_variation_by_keyboard_on_a_phone_outlasts_a_reload(new_page):
    page = new_page(width=390, height=800, reduced_motion="reduce")
    page.goto(f"/board?lines={board_code(solo_board('EO GU SU').step_to(2))}")
    table, moves = board_on(page), page.locator(".board-lines button")
    card = table.locator('[data-row="hand"] [data-card="EU"]')
    expect(card.locator(".value")).to_have_count(2)
    card.press("Enter")
    expect(table.locator(".row-label").last).to_have_text("Resi’s turn")
    expect(page.locator(".board-lines .line .line button")).to_have_count(1)
    expect(table.locator('[data-row="hand"] .value').first).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.reload()
    table, current = board_on(page), moves.and_(page.locator("[aria-current]"))
    expect(current).to_have_accessible_name("Sepp: Eichel Unter")
    current.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(current).to_have_accessible_name("Resi: Schellen Unter")
    expect(current).to_be_focused()

    page.goto(page.url[:-12])
    page.get_by_text("This link is incomplete").wait_for()


def test_a_question_offers_the_board_only_once_it_is_answered(page):
    page.goto("/puzzles?p=a-change-of-plan")
    table, link = ready(page.locator(".table").first), page.get_by_role("link", name="Analyse")
    expect(page.locator('a[href*="position="]')).to_have_count(0)
    for tool in ("hint", "reveal"):
        choose(table, tool)
        expect(table.locator(".message")).not_to_have_count(0)
    link.click()
    expect(page.locator(".st-key-board-table .banner")).to_contain_text("filled in", **WAIT)
    page.get_by_role("link", name="Back: Puzzles").click()
    link.wait_for()


@pytest.mark.long
def test_a_mistake_leads_to_its_deal_to_the_board_and_to_a_retry_and_back(app, page):
    sit_down(app, page, carelessly_played(), "/review?game=1-0")
    page.locator(".split").wait_for(**WAIT)
    page.goto("/progress")
    page.locator('[class*="st-key-kind-"] summary').first.click()
    page.locator('[class*="st-key-kind-"] a[href*="move="]').first.click()
    review = page.locator(".st-key-review-table .table")
    expect(review.locator(".message.bad")).to_be_visible(**WAIT)
    asked = review.locator(".prompt").inner_text()

    click_card(review, better := review.locator(".card.hint").get_attribute("data-card"))
    expect(review.locator(".prompt")).to_contain_text("what if")
    choose(review, "board")
    board = page.locator(".st-key-board-table .table")
    expect(board.locator(f'.laid [data-card="{better}"]')).to_be_visible(**WAIT)
    expect(page.locator(".board-lines .line .line [aria-current]")).to_be_visible()
    page.get_by_role("link", name="Back: Game review").click()

    choose(review, "retry")
    page.locator(".st-key-practice-new").wait_for()
    page.get_by_role("link", name="Back: Game review").click()
    expect(review.locator(".prompt")).to_have_text(asked, **WAIT)

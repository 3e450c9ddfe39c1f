"""A page goes on without a reload after its connection was lost."""

import pytest
from playwright.sync_api import expect

from tests.support.app import choose, click_card, ready
from tests.support.line import Line


def test_a_lesson_goes_on_after_a_restart_and_keeps_a_tap_made_meanwhile(page, app):
    page.goto("/learn?lesson=trump-order")
    page.get_by_role("button", name="Continue").click()
    table = page.locator(".st-key-cell-find-them .table")
    choose(table, "hint")
    expect(table.locator(".message.hint")).to_be_visible()
    # After a whole run of the page, Streamlit itself sees no reason to run it on reconnecting.
    page.reload()
    click_card(table, "GO")

    app.__exit__()
    ready(table).locator("[data-confirm]").click()
    expect(page.get_by_text("No connection to the tutor.")).to_be_visible()
    app.__enter__()

    expect(table.locator(".message.bad")).to_contain_text("Gras Ober")
    expect(page.get_by_text("No connection")).to_be_hidden()
    expect(page.get_by_text("Connection error")).to_have_count(0)
    choose(table, "reveal")
    expect(page.locator(".st-key-cell-four-ober")).to_be_attached()


@pytest.mark.long
def test_a_lost_tap_is_named_or_sent_again_and_typed_text_arrives(page):
    line = Line(page)
    page.goto("/learn?placement=schafkopf")
    start = page.get_by_role("button", name="Start the quiz")
    start.wait_for()

    line.is_mute = True
    start.click()
    line.reconnect()
    expect(page.get_by_text("If your last tap did nothing, tap again.")).to_be_visible()
    start.click()
    table = ready(page.locator(".table"))

    line.is_mute = True
    choose(table, "unsure")
    expect(page.get_by_text("No connection to the tutor.")).to_be_visible()
    line.reconnect()
    expect(page.get_by_text("Question 2 of")).to_be_visible()
    choose(table, "unsure")
    expect(page.get_by_text("Question 3 of")).to_be_visible()

    page.goto("/table")
    page.get_by_role("button", name="Change the rules").click()
    page.get_by_label("Price of a Sauspiel").fill("45")
    line.reconnect()
    expect(page.locator(".st-key-differences")).to_contain_text("45")

"""A window that was left behind never undoes what was done in another."""

import pytest
from playwright.sync_api import expect

from tests.support.app import choose, ready

BEHIND = "You have gone further in another window"


def second_window(page):
    other = page.context.new_page()
    other.goto(page.url)
    return other


@pytest.mark.long
def test_a_solved_step_and_the_quiz_stay_as_far_as_they_were(page):
    page.goto("/learn?lesson=trump-order")
    page.get_by_role("button", name="Continue").click()
    table = ready(page.locator(".st-key-cell-find-them .table"))
    other = second_window(page)
    left_behind = ready(other.locator(".st-key-cell-find-them .table"))
    choose(table, "hint")
    choose(table, "reveal")
    expect(table.locator(".card.right")).to_have_count(4)
    choose(left_behind, "hint")
    expect(left_behind).to_contain_text(BEHIND)
    expect(left_behind.locator(".card.right")).to_have_count(4)

    for window in (page, other):
        window.goto("/learn?placement=schafkopf")
        window.get_by_role("button", name="Start the quiz").wait_for()
    page.get_by_role("button", name="Start the quiz").click()
    choose(page.locator(".table"), "unsure")
    expect(page.get_by_text("Question 2 of")).to_be_visible()
    other.get_by_role("button", name="Start the quiz").click()
    expect(other.get_by_text("Question 2 of")).to_be_visible()
    for number in (3, 4):
        choose(page.locator(".table"), "unsure")
        expect(page.get_by_text(f"Question {number} of")).to_be_visible()
    choose(other.locator(".table"), "unsure")
    expect(other.locator(".table")).to_contain_text(BEHIND)
    expect(other.get_by_text("Question 4 of")).to_be_visible()

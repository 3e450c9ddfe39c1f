import re
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from schafkopf_tutor.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.exercises.proof import wordings
from schafkopf_tutor.puzzles.collection import all_puzzles
from tests.support.answering import give
from tests.support.app import choose, ready

PATIENCE = 30_000


def see(page, selector):
    expect(page.locator(selector).first).to_be_visible(timeout=PATIENCE)


def at_noon():
    """A time zone in which midnight is far away, and its date."""
    now = datetime.now(UTC)
    hours = 12 - now.hour
    # The signs of these names are reversed.
    return f"Etc/GMT{-hours:+}", (now + timedelta(hours=hours)).date()


def test_solve_the_daily_after_a_wrong_answer_and_a_restart(new_page, app):
    zone, today = at_noon()
    puzzle, page, received = all_puzzles().daily(today), new_page(timezone_id=zone), []
    question, table = puzzle.question, page.locator(".table")
    words = wordings(question)[0]
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: received.append(it)))
    page.goto("/puzzles")
    see(page, f'[data-puzzle="{puzzle.id}"]')
    see(page, '[data-streak="0"]')

    give(table, question, question.trapped(MISCONCEPTIONS[question.traps[0]]))
    expect(table).to_contain_text("Not quite", timeout=PATIENCE)
    choose(table, "hint")
    expect(table).to_contain_text(question.nudge.worded(words), timeout=PATIENCE)
    idea = puzzle.idea.worded(words)[-30:]
    assert not any(idea.encode() in frame for frame in received)

    app.restart()
    page.reload()
    expect(table).to_contain_text("Hint 1", timeout=PATIENCE)
    give(table, question, question.solution)
    see(page, '[data-streak="1"]')
    see(page, ".st-key-puzzle-idea")
    see(page, f'[class*="day-{today}-on-time"]')
    assert any(idea.encode() in frame for frame in received)

    page.get_by_role("button", name="Another puzzle").click()
    see(page, f'[data-puzzle]:not([data-puzzle="{puzzle.id}"])')
    expect(page).to_have_url(re.compile(r"/puzzles\?p=[\w-]+$"))


def test_links_past_days_and_the_lesson_on_a_german_phone(new_page):
    zone, today = at_noon()
    page = new_page(width=390, locale="de-DE", timezone_id=zone)
    table, yesterday = page.locator(".table"), today - timedelta(days=1)
    page.goto("/puzzles?p=![x](//example.org/x.png)")
    expect(page.get_by_text("Dieser Link führt zu keinem Rätsel")).to_be_visible(timeout=PATIENCE)

    puzzle = all_puzzles().daily(yesterday)
    page.locator(f'[class*="day-{yesterday}"] button').click()
    see(page, f'[data-puzzle="{puzzle.id}"]')
    expect(page.locator("h1")).to_be_in_viewport()
    give(table, puzzle.question, puzzle.question.solution)
    see(page, f'[class*="day-{yesterday}-late"]')
    see(page, '[data-streak="0"]')

    page.get_by_role("button", name="Zugabe").click()
    see(page, '[data-puzzle="encore"]')
    page.reload()
    see(page, '[data-puzzle="encore"]')
    choose(table, "hint")
    choose(table, "reveal")
    see(page, ".st-key-puzzle-idea")
    ready(table)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.get_by_role("link", name="Lektion: Davonlaufen").click()
    expect(page).to_have_url(re.compile(r"/learn\?lesson=running-away"), timeout=PATIENCE)

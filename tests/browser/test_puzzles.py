import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from schafkopf.text.formats import short_date
from schafkopf_tutor.learning.exercises.check import wordings
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.puzzles.runs import in_run
from schafkopf_tutor.learning.puzzles.story import idea_of, model_moves
from schafkopf_tutor.shared.scene import Answer
from tests.support.answers import give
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


def settle(table):
    """Skip the cards that are being played out."""
    table.page.wait_for_timeout(300)
    while table.get_attribute("data-state") != "ready":
        table.evaluate("table => table.querySelector('[data-skip]')?.click()")
        table.page.wait_for_timeout(100)


def solve(table, question):
    moves = model_moves(question)
    for done, move in enumerate(moves):
        give(table, question.stage(moves[:done]), move)
        settle(table)


def test_a_wrong_card_is_played_out_and_the_daily_makes_a_streak(new_page, app):
    zone, today = at_noon()
    collection, page, received = all_puzzles(), new_page(timezone_id=zone), []
    entries = collection.puzzles.entries.values()
    easy = (it for it in entries if (it.game, it.kind) == ("schafkopf", "open"))
    puzzle, table = (
        collection.puzzles[min(easy, key=lambda it: it.rating).id],
        page.locator(".st-key-puzzle-task .table"),
    )
    question, words = puzzle.question, wordings(puzzle.question)[0]
    page.on("websocket", lambda socket: socket.on("framereceived", lambda it: received.append(it)))
    page.goto(f"/puzzles?p={puzzle.id}")
    see(page, f'[data-puzzle="{puzzle.id}"]')

    give(table, question, Answer(cards=question.root.losers[:1]))
    expect(table).to_contain_text("This is what follows", timeout=PATIENCE)
    settle(table)
    choose(table, "retry")
    choose(table, "hint")
    expect(table).to_contain_text("Hint 1", timeout=PATIENCE)
    idea = idea_of(puzzle, model_moves(question), words)[:40].encode()
    assert not any(idea in frame for frame in received)
    expect(page.locator(".kicker")).not_to_contain_text(words(f"theme.{puzzle.theme}"))

    app.restart()
    page.reload()
    expect(table).to_contain_text("Hint 1", timeout=PATIENCE)
    solve(table, question)
    see(page, ".st-key-puzzle-idea")
    assert any(idea in frame for frame in received)

    page.get_by_role("button", name="Another puzzle").click()
    see(page, f'[data-puzzle]:not([data-puzzle="{puzzle.id}"])')
    expect(page).to_have_url(re.compile(r"/puzzles\?train=matched&p=[\w-]+$"))

    daily = collection.daily(today)
    page.get_by_role("button", name="Today’s puzzle").click()
    see(page, f'[data-puzzle="{daily.id}"]')
    solve(table, daily.question)
    see(page, '[data-streak="1"]')
    see(page, f'.on-time[value="{today}"]')
    page.get_by_role("button", name="Share").click()
    expect(page.locator("code", has_text=f"puzzle, {short_date(today, 'en')}")).to_contain_text(
        "🟩", timeout=PATIENCE
    )


@pytest.mark.long
def test_links_past_days_and_the_lesson_on_a_german_phone(new_page):
    zone, today = at_noon()
    page = new_page(width=390, height=700, locale="de-DE", timezone_id=zone)
    table, yesterday = page.locator(".st-key-puzzle-task .table"), today - timedelta(days=1)
    page.goto("/puzzles?p=![x](//example.org/x.png)")
    expect(page.get_by_text("Dieser Link führt zu keinem Rätsel")).to_be_visible(timeout=PATIENCE)

    page.goto("/puzzles?p=the-cousin-from-wisconsin")
    expect(ready(table).locator('[data-choice="hint"]')).to_be_in_viewport(ratio=1)
    expect(page.locator("h1")).to_be_in_viewport(ratio=0.9)

    puzzle = all_puzzles().daily(yesterday)
    page.locator(f'[value="{yesterday}"]').click()
    see(page, f'[data-puzzle="{puzzle.id}"]')
    expect(page.locator("h1")).to_be_in_viewport()
    solve(table, puzzle.question)
    see(page, f'.late[value="{yesterday}"]')
    see(page, '[data-streak="0"]')

    page.locator("[class*=st-key-themes-]").get_by_text("Davonlaufen").click()
    expect(page).to_have_url(re.compile(r"train=running-away&p="), timeout=PATIENCE)
    see(page, f'[data-puzzle]:not([data-puzzle="{puzzle.id}"])')
    choose(table, "hint")
    choose(table, "reveal")
    see(page, ".st-key-puzzle-idea")
    ready(table)
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    page.get_by_role("link", name="Die Lektion dazu").click()
    expect(page).to_have_url(re.compile(r"/learn\?lesson=running-away"), timeout=PATIENCE)


@pytest.mark.long
def test_a_stale_window_unsolves_nothing_and_a_finished_theme_says_so(new_page):
    zone, today = at_noon()
    collection, page = all_puzzles(), new_page(width=390, timezone_id=zone)
    other = page.context.new_page()
    table, left_behind = (it.locator(".st-key-puzzle-task .table") for it in (page, other))
    for window in (page, other):
        window.goto("/puzzles")
    ready(left_behind)
    solve(table, collection.daily(today).question)
    see(page, '[data-streak="1"]')
    rating = page.locator("[data-rating]").get_attribute("data-rating")
    choose(left_behind, "hint")
    for shown in (".st-key-puzzle-idea", '[data-streak="1"]', f'[data-rating="{rating}"]'):
        see(other, shown)

    page.goto("/puzzles?day=2024-01-01")
    choose(table, "hint")
    choose(table, "reveal")
    page.get_by_role("button", name="Share").click()
    expect(page.locator("code", has_text="2024")).to_contain_text("💡👀")

    page.goto("/puzzles?game=sheepshead&train=cashing")
    for _ in in_run(collection, "sheepshead", "cashing"):
        choose(table, "hint")
        choose(table, "reveal")
        page.get_by_role("button", name="Another puzzle").click()
    expect(page.locator("h1")).to_contain_text("that was the last puzzle")
    page.get_by_role("button", name="Go through them again").click()
    expect(ready(table).locator('[data-choice="hint"]')).to_be_visible()
    expect(page.locator(".st-key-puzzle-idea")).to_have_count(0)

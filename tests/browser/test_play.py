"""Playing in Chromium, against the real app."""

import pytest
from playwright.sync_api import expect

from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import Sitting
from tests.support.app import choose, click_card, ready
from tests.support.play_page import as_declarer, follow_hint, hand, sit_down, worth_playing
from tests.support.positions import tout_on_lead


@pytest.mark.parametrize(
    ("preset", "width"),
    [
        ("wirtshaus", 390),
        ("sheepshead", 390),
        pytest.param("home-3", 1280, marks=pytest.mark.long),
        pytest.param("home-4", 390, marks=pytest.mark.long),
    ],
)
def test_a_deal_from_auction_to_bill_with_a_reload(app, new_page, preset, width):
    """Every number of seats and size of bury. The controller's tests play every preset."""
    page = new_page(width=width, height=760)
    table = sit_down(app, page, worth_playing(preset), always_hint=True)
    while not table.locator(".last-trick").count():
        assert follow_hint(table)
        ready(table)
    held, shown = hand(table), table.locator(".felt").inner_text()
    page.reload()
    assert hand(table) == held
    assert table.locator(".felt").inner_text() == shown
    while follow_hint(table):
        pass
    expect(table.locator(".sheet").last).to_contain_text("Total")
    expect(page.get_by_text("This was deal number")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_first_match_starts_with_one_click_in_the_browsers_language(new_page):
    page = new_page(locale="de-AT")
    page.goto("/play")
    page.get_by_role("button", name="Karten geben").click()
    table = ready(page.locator(".table").first)
    expect(table).to_contain_text("Spiel 1 von 8")
    cards = hand(table)

    page.get_by_role("button", name="Einstellungen").click()
    page.get_by_text("English").click()
    expect(table).to_contain_text("Game 1 of 8")
    other_browser = new_page(locale="de-DE")
    other_browser.goto("/play")
    assert hand(other_browser.locator(".table").first) == cards
    expect(other_browser.locator(".table").first).to_contain_text("Game 1 of 8")


def test_a_double_click_plays_one_card_and_a_restart_resumes_there(app, page):
    table = sit_down(app, page, as_declarer())
    table.locator('button[data-card="EO"]').dblclick(position={"x": 10, "y": 30}, delay=60)
    expect(table.locator(".last-trick")).to_be_visible(timeout=60_000)
    assert hand(table) == ["GO", "HO", "SO", "HA", "HZ", "GZ", "S7"]
    app.restart()
    page.reload()
    assert hand(table) == ["GO", "HO", "SO", "HA", "HZ", "GZ", "S7"]
    choose(table, "undo")
    expect(table.locator('[data-row="hand"] [data-card]')).to_have_count(8)


def test_two_windows_lose_neither_a_move_nor_a_match(app, page):
    table, other = sit_down(app, page, as_declarer()), page.context.new_page()
    other.goto("/play")
    stale = ready(other.locator(".table").first)
    click_card(table, "EO")
    expect(table.locator(".last-trick")).to_be_visible(timeout=60_000)
    click_card(stale, "S7")
    expect(stale).to_contain_text("another window", timeout=60_000)
    assert hand(stale) == hand(table) == ["GO", "HO", "SO", "HA", "HZ", "GZ", "S7"]

    other.get_by_role("button", name="New match").click()
    other.get_by_role("button", name="Deal the cards").click()
    expect(stale).to_contain_text("Who plays?", timeout=60_000)
    click_card(table, "GO")
    expect(table.locator('.last-trick [data-card="GO"]')).to_be_visible(timeout=60_000)
    other.get_by_role("button", name="Go on").click()
    expect(stale.locator('.last-trick [data-card="GO"]')).to_be_visible(timeout=60_000)


def test_an_illegal_card_gets_its_rule_and_the_keyboard_plays_on(app, page):
    table = sit_down(app, page, as_declarer("S7 E7 SK SA G9"))
    click_card(table, "EO")
    expect(table.locator(".message.bad")).to_contain_text("Gras ten")
    ready(table).locator('button[data-card="EO"]').focus()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Enter")
    expect(table.locator('.last-trick [data-card="GZ"]')).to_be_visible(timeout=60_000)
    expect(ready(table).locator(".seat.top")).to_contain_text("Partner")
    expect(table.locator("button.card:focus")).to_have_count(1)


def test_the_guard_leads_to_the_coach_and_its_example(app, page):
    sitting = Sitting.start(Agreement(mode="match", preset="schafkopf"), tout_on_lead())
    table = sit_down(app, page, sitting, guard=True)
    while True:
        choose(table, "hint")
        if "warming up" not in ready(table).inner_text():
            break
        page.reload()
    click_card(table, "H7")
    expect(table.locator('[data-choice="anyway"]')).to_be_visible()
    for choice in ("hint", "hint", "why-not:H7", "example"):
        choose(table, choice)
    expect(table).to_contain_text("These are not the real hands")
    choose(table, "close-example")
    assert len(hand(table)) == 8

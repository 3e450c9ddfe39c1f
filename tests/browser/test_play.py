"""Playing in Chromium, against the real app."""

from datetime import UTC, datetime
from random import Random

import pytest
from playwright.sync_api import expect

from schafkopf.coach import Strength, advise
from schafkopf.rules.presets import PRESETS
from schafkopf_tutor.games.own_rules.choice import ChosenTable, remember_choice
from schafkopf_tutor.games.play.controller import Controller
from schafkopf_tutor.games.play.plan import Plan
from schafkopf_tutor.games.play.sitting import Sitting, start_match
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from tests.support.app import choose, click_card, ready
from tests.support.games import deal_of
from tests.support.positions import tout_on_lead

NOW = datetime(2026, 3, 6, tzinfo=UTC)
SKIP_UNTIL_READY = """table => {
    table.querySelector("[data-skip]")?.click();
    return table.dataset.state === "ready";
}"""
HANDS = [
    "EO GO HO SO HA HZ GZ S7",
    "GK G7 EA EZ EK E9 E8 E7",
    "EU GU HU SU GA G8 SZ SK",
    "HK H9 H8 H7 G9 SA S9 S8",
]


def sit_down(app, page, sitting, address="/play", **settings):
    database = open_database(app.data_folder / "progress.sqlite")
    learner = Learners(database).current(NOW).id
    progress = Progress(database, learner)
    progress.change_settings(pace="fast", **settings)
    remember_choice(progress, ChosenTable("", sitting.plan.rules))
    Controller.begin(Games(database, learner), sitting, lambda: NOW)
    page.goto(address)
    return ready(page.locator(".table").first)


def as_declarer(play=""):
    deal = deal_of(hands=HANDS, contract="sauspiel-G", declarer=0, play=play)
    return Sitting.start(Plan(mode="match", preset="schafkopf"), deal)


def worth_playing(preset):
    """A match whose first hand makes the learner play, so that no deal is thrown in."""
    for seed in range(500):
        first = sitting = start_match(Plan(mode="match", preset=preset), Random(seed))
        while not (sitting.deal.game or sitting.deal.is_over):
            sitting = sitting.move(advise(sitting.view, Strength.NORMAL).action)
        if sitting.deal.declarer == sitting.seat and not first.view.went_under:
            return first
    raise AssertionError("the rules of thumb never play")


def hand(table):
    cards = ready(table).locator('[data-row="hand"] [data-card]')
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def follow_hint(table):
    """Makes one move. False once the bill is shown."""
    table.page.wait_for_function(SKIP_UNTIL_READY, arg=table.element_handle())
    if table.locator(".sheet").count():
        return False
    if table.locator(".choice.hint").count():
        table.locator(".choice.hint").click()
        return True
    for card in table.locator(".card.hint").all():
        card.click(position={"x": 10, "y": 30})
    if table.locator("[data-confirm]").count():
        table.locator("[data-confirm]").click()
    return True


@pytest.mark.parametrize("preset", PRESETS)
def test_a_deal_from_auction_to_bill_with_a_reload(app, new_page, preset):
    page = new_page(width=390, height=760) if PRESETS.index(preset) % 2 else new_page()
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
    sitting = Sitting.start(Plan(mode="match", preset="schafkopf"), tout_on_lead())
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

import pytest
from playwright.sync_api import expect

from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from tests.support.app import click_card, ready, select


def set_field(page, name, option):
    select(page.locator(f".st-key-practice-{name}").get_by_role("combobox"), option)


def board(page):
    return page.locator(".table.with-felt")


def hand(page):
    cards = ready(board(page)).locator(".main > .row .card")
    return set(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))


def test_one_click_deals_a_situation_and_a_reload_resumes_it(new_page):
    page = new_page(390, 760)
    page.goto("/practice")
    expect(page.get_by_text("Set up a deal yourself")).to_be_visible()
    expect(page.get_by_role("button", name="Defend a Solo")).to_be_enabled()
    expect(page.locator(".emblem").first).to_be_in_viewport(ratio=1)
    # The picture is part of the button.
    page.locator(".st-key-tile-defend-solo").click(position={"x": 30, "y": 30})
    expect(board(page).locator(".banner")).to_contain_text("Solo")
    expect(page.get_by_role("button", name="Something else")).to_be_in_viewport()
    cards = hand(page)
    page.reload()
    assert hand(page) == cards

    page.get_by_role("button", name="Something else").click()
    page.get_by_role("button", name="Back to your deal").click()
    assert hand(page) == cards
    assert len(cards) == 8


@pytest.mark.long
def test_entered_cards_survive_mistakes_and_reach_the_table(new_page):
    # Scrolling would close an open list.
    page = new_page(height=1400)
    page.goto("/practice")
    page.get_by_text("Show all hands").click()
    page.get_by_text("Set up a deal yourself").click()
    set_field(page, "game", "Wenz")
    page.get_by_text("I enter them").click()
    own, sepps = page.get_by_label("Your hand"), page.get_by_label("Sepp’s hand")
    for code, typed in (("EU", "EU"), ("G7", "EU G7")):
        click_card(page.locator(".table"), code)
        expect(own).to_have_value(typed)
    sepps.fill("JC 10h")
    sepps.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("the Eichel Unter is already in your hand")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.get_by_text("need correcting first")).to_be_visible()

    page.reload()
    expect(sepps).to_have_value("JC 10h")
    sepps.fill("10h")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(board(page).locator(".banner")).to_contain_text("You play a Wenz")
    assert {"EU", "G7"} < hand(page)
    expect(board(page).locator('.felt [data-card="HZ"]').first).to_be_visible()


@pytest.mark.long
def test_a_number_gives_its_cards_again_to_watch(page):
    page.goto("/practice")
    set_field(page, "seat", "Seat 3")
    page.get_by_text("Only watch the bots").click()
    page.get_by_text("Set up a deal yourself").click()
    page.get_by_text("Replay a deal").click()
    page.get_by_label("Number of the deal").fill("123 456")
    page.get_by_label("Number of the deal").press("Enter")
    expect(page.get_by_text("Your cards in seat 3")).to_be_visible()
    page.get_by_role("button", name="Deal", exact=True).click()
    assert hand(page) == {card.code() for card in shuffle(load_rules(), 123456).hands[2]}
    expect(board(page).locator('[data-choice="step"]')).to_be_visible()

from dataclasses import replace

from playwright.sync_api import expect

from schafkopf.rules.presets import load_rules
from schafkopf.rules.setup import shuffle
from schafkopf_tutor.games.imports.link import Invitation, link_code
from tests.support.app import choose, click_card, ready


def test_a_hand_from_memory_survives_a_reload_and_a_link_deals_its_cards(new_page):
    page = new_page(390, 844)
    page.goto("/bring?way=tap")
    asking = page.locator(".st-key-entered-question .table")
    for card in ("EO", "GO", "HA", "HZ", "G7", "E7", "SA", "S7"):
        click_card(asking, card)
    for choice in ("play", "pass", "pass", "pass", "level:sauspiel", "announce sauspiel-S"):
        choose(asking, choice)
    expect(asking).to_contain_text("You cannot call the Schellen sow")
    choose(asking, "announce sauspiel-G")
    expect(asking).to_contain_text("tap the card that you played")
    page.reload()
    choose(asking, "hint")
    expect(asking.locator(".message.hint")).to_be_visible()

    setup = replace(shuffle(load_rules(), 4), seed=None)
    code = link_code(Invitation(setup, 0))
    page.goto(f"/bring?cards={code[:-5]}")
    expect(page.get_by_role("alert")).to_contain_text("incomplete")
    page.goto(f"/bring?cards={code}")
    page.get_by_role("button", name="Play these cards").click()
    cards = ready(page.locator(".st-key-board-practice .table")).locator(".main > .row .card")
    held = cards.evaluate_all("cards => cards.map(card => card.dataset.card)")
    assert set(held) == {card.code() for card in setup.hands[0]}

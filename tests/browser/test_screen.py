"""The table on a phone, without motion, and by keyboard."""

import pytest
from playwright.sync_api import expect

from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import Sitting
from tests.support.app import click_card, ready
from tests.support.play_page import (
    SKIP_UNTIL_READY,
    as_declarer,
    follow_hint,
    hand,
    sit_down,
    worth_playing,
)

PHONE = {"width": 390, "height": 760}
HAND_TOP = """table => table.querySelector("[data-row=hand]").offsetTop"""
COUNT_ANIMATIONS = """window.animations = 0;
const animate = Element.prototype.animate;
Element.prototype.animate = function (...args) {
    window.animations += this.matches(".card, .ghost");
    return animate.apply(this, args);
}"""


@pytest.mark.parametrize("preset", ["wirtshaus", "home-5"])
def test_hand_trick_and_hint_fit_a_phone_and_stay_in_place(app, new_page, preset):
    page = new_page(**PHONE, locale="de-DE", reduced_motion="reduce")
    table = sit_down(app, page, worth_playing(preset), always_hint=True)
    top = table.evaluate(HAND_TOP)
    for _ in range(4):
        page.evaluate("document.querySelector('.stMain').scrollTo(0, 0)")
        # Room for a hint of six lines.
        assert table.locator(".message.hint").bounding_box()["y"] < PHONE["height"] - 125
        assert table.evaluate(HAND_TOP) == top
        follow_hint(table)
        page.wait_for_function(SKIP_UNTIL_READY, arg=table.element_handle())


def test_a_long_banner_does_not_move_the_hand(app, new_page):
    table = sit_down(app, new_page(**PHONE), as_declarer())
    top = table.evaluate(HAND_TOP)
    table.locator(".banner span").first.evaluate("span => span.append(', and a few more words')")
    assert table.evaluate(HAND_TOP) == top


def test_open_cards_are_as_large_as_those_in_the_trick(app, new_page):
    agreement = Agreement(mode="match", preset="schafkopf", open_hands=True)
    table = sit_down(
        app, new_page(**PHONE), Sitting.start(agreement, as_declarer("S7 E7 SK SA G9").deal)
    )
    laid = table.locator(".laid .card").first.bounding_box()
    for held in table.locator(".open-hand .card").all():
        assert held.bounding_box()["width"] >= laid["width"]


def test_the_felt_comes_back_into_sight_when_the_bots_move(app, new_page):
    page = new_page(width=390, height=500)
    table = sit_down(app, page, as_declarer())
    table.locator('[data-row="hand"]').evaluate("row => row.scrollIntoView()")
    table.locator('button[data-card="EO"]').dispatch_event("click")
    expect(table.locator(".felt")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_cards_slide_unless_motion_is_reduced(app, new_page, motion):
    page = new_page(reduced_motion=motion)
    page.add_init_script(COUNT_ANIMATIONS)
    table = sit_down(app, page, as_declarer())
    click_card(table, "EO")
    assert len(hand(table)) == 7
    assert bool(page.evaluate("animations")) == (motion != "reduce")


def test_a_deal_is_played_by_keyboard_alone(app, page):
    table = sit_down(app, page, as_declarer())
    while not table.locator("button.card:focus").count():
        page.keyboard.press("Tab")
    while not ready(table).locator(".sheet").count():
        if table.locator(".card.wrong:focus").count():
            page.keyboard.press("ArrowRight")
        expect(table.locator("button.card:focus")).to_have_count(1)
        page.keyboard.press("Enter")
    expect(table.locator('[data-choice="next"]')).to_be_focused()

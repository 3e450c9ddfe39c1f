"""The end of the exam's first game in Chromium: a slip, the count, the price."""

from playwright.sync_api import expect

from schafkopf import maxims
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import Sitting
from tests.support.app import choose, click_card
from tests.support.games import deal_of
from tests.support.play_page import HANDS, sit_down


def before_the_last_card():
    deal = deal_of(hands=HANDS, contract="sauspiel-G", declarer=0, seed=1)
    sitting = Sitting.start(Agreement(mode="exam", preset="schafkopf"), deal)
    while len(sitting.view.hand) > 1:
        sitting = sitting.move(maxims.advise(sitting.view).action)
    return sitting


def say(page, question, figure):
    page.get_by_label(question).fill(str(figure))
    page.get_by_role("button", name="Say it").click()


def test_the_learner_counts_and_names_the_price(app, new_page):
    page, sitting = new_page(width=390, height=760), before_the_last_card()
    bill = sitting.move(sitting.view.legal_actions()[0]).deal.bill
    table = sit_down(app, page, sitting, address="/exam")
    click_card(table, sitting.view.hand[0].code())
    choose(table, "count")
    say(page, "How many points", bill.points)
    expect(table).to_contain_text("Well counted", timeout=60_000)
    say(page, "What is this game worth", "0,20")
    expect(page.get_by_role("alert")).to_contain_text("For 0,20, type 20.")
    say(page, "What is this game worth", bill.value + 10)
    expect(table).to_contain_text(f"but it is {bill.value}", timeout=60_000)
    expect(page.get_by_text("Slips: 1 (1 allowed)")).to_be_in_viewport()
    choose(table, "next")
    expect(table).to_contain_text("Game 2 of 3", timeout=60_000)

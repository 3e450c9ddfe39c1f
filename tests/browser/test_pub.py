"""The pub tools on a phone with a bad line, and by keyboard."""

import pytest
from playwright.sync_api import expect

from tests.support.keypad import key, press, summary
from tests.support.line import Line


def test_a_hand_is_tapped_while_the_line_is_dead_and_answered_when_it_is_back(new_page):
    page = new_page(390, 664, "de-DE")
    line = Line(page)
    page.goto("/pub")
    key(page, "cards", "EO").wait_for()
    line.is_mute = True
    press(page, seat=1, cards="EO GO HU HA H9 G7 EA S7 S7 E8")
    expect(page.locator('.card[aria-pressed="true"]')).to_have_count(8)
    line.reconnect()
    expect(summary(page)).to_contain_text("Ich möchte spielen")
    expect(summary(page)).to_be_in_viewport(ratio=1)
    page.reload()
    expect(summary(page)).to_contain_text("Ich möchte spielen")
    press(page, volunteers=0)
    expect(summary(page)).to_have_text("Weiter")
    page.get_by_role("button", name="Neues Blatt").click()
    expect(page.get_by_text("0 / 8 Karten")).to_be_visible()
    expect(page.locator(".message.hint")).to_be_hidden()
    assert page.evaluate("document.querySelector('.stMain').scrollWidth") <= 390


def test_a_price_is_found_by_keyboard(page):
    page.goto("/price")
    key(page, "game", "sauspiel").focus()
    wenz, lost, two_runners = "ArrowRight Space", "Tab ArrowDown Enter", "Tab ArrowRight Space"
    for pressed in f"{wenz} {lost} {two_runners}".split():
        page.keyboard.press(pressed)
    expect(summary(page)).to_contain_text("Declarer −210 · each defender +70")
    expect(page.get_by_role("row", name="2 runners")).to_contain_text("+ 20")


@pytest.mark.long
def test_an_evening_for_five_outlasts_a_restart_and_is_corrected(app, new_page):
    page = new_page(390, 844, reduced_motion="reduce")
    scores, lines = page.locator(".scores b"), page.locator(".sheet-lines button")
    page.goto("/score")
    for number, name in enumerate(["Anna", "<b>Bene", "**Cilli**", "Dori", "Emil"], start=1):
        page.get_by_label(f"Player {number}").fill(name)
    page.get_by_role("button", name="Start the sheet").click()
    expect(page.locator(".scores span").nth(1)).to_have_text("<b>Bene")
    press(page, declarer=1, runners=3)
    page.reload()
    press(page, partner=2)
    page.get_by_role("button", name="Write down").dblclick()
    expect(scores).to_have_text(["0", "+40", "+40", "−40", "−40"])
    expect(key(page, "out", 1)).to_have_attribute("aria-pressed", "true")

    app.__exit__()
    press(page, game="solo", ending="lost", declarer=0)
    page.get_by_role("button", name="Write down").click()
    app.__enter__()
    expect(scores).to_have_text(["−150", "+40", "+90", "+10", "+10"], timeout=60_000)
    expect(lines).to_have_count(2)

    lines.last.click()
    expect(key(page, "runners", 3)).to_have_attribute("aria-pressed", "true")
    press(page, ending="lost")
    page.get_by_role("button", name="Correct", exact=True).click()
    expect(scores).to_have_text(["−150", "−40", "+10", "+90", "+90"])
    page.goto("/score")
    lines.first.click()
    page.get_by_role("button", name="Strike out").click()
    expect(page.locator(".debts li")).to_have_text(["<b>Bene pays Dori40", "**Cilli** pays Emil40"])

    press(page, out=0, game="free", payers=1, receivers=3)
    amount = page.get_by_label("How much")
    amount.fill("0,40")
    expect(page.get_by_text("Type the amount")).to_be_visible()
    amount.fill("40")
    amount.press("Enter")
    expect(scores).to_have_text(["0", "−80", "−40", "+80", "+40"])

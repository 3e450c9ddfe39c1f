"""From a deal to its review, a second try, a brought log, and another learner."""

import pytest
from playwright.sync_api import expect

from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import Sitting
from tests.support.app import choose, click_card, ready
from tests.support.games import deal_of, games_file
from tests.support.play_page import HANDS, SKIP_UNTIL_READY, hand, sit_down
from tests.support.reviewed import carelessly_played

# Six tricks of a Herz Solo, after which the ten loses for sure and the Ober mostly wins.
PLAY = "GO E7 GU H7 HO E8 HU H8 SO E9 SU H9 GZ GK GA G9 SZ SA S7 EA S9 HA G7 SK"
WAIT = {"timeout": 60_000}


def settled(table):
    table.page.wait_for_function(SKIP_UNTIL_READY, arg=table.element_handle())
    return table


def test_play_review_retry_bring_and_move(app, page, tmp_path):
    deal = deal_of(hands=HANDS, contract="solo-H", declarer=0, play=PLAY)
    table = sit_down(app, page, Sitting.start(Agreement(mode="match", preset="schafkopf"), deal))
    held = hand(table)
    for card in ("HZ", "EO"):
        click_card(settled(table), card)
        table.locator(f'[data-row="hand"] [data-card="{card}"]').wait_for(state="detached")
    choose(settled(table), "review")

    page.locator('[class*="st-key-moment-"]').first.wait_for()
    expect(page.locator(".split .result")).to_contain_text("Result", **WAIT)
    table = page.locator(".st-key-review-table .table")
    points = page.locator(".chart-columns button")
    for place, shown in ((-1, "The end"), (0, "your move")):
        points.nth(place).click()
        expect(table.locator(".prompt")).to_contain_text(shown, **WAIT)
    expect(table.locator(".message.bad")).to_contain_text("Your move costs")
    expect(table.locator('.message.bad [data-choice^="lesson"]')).to_be_visible()
    choose(table, "retry")
    page.locator(".st-key-practice-new").wait_for()
    table = page.locator(".st-key-board-practice .table")
    assert hand(table) == held
    click_card(table, "EO")
    table.locator('[data-row="hand"] [data-card="EO"]').wait_for(state="detached")

    page.goto("/bring")
    log = games_file("protocols/Schafkopfprotokoll vom 14.12.22.txt")
    page.locator("input[type=file]").set_input_files(log)
    page.locator('[class*="st-key-brought-seat"] button[aria-checked="false"]').first.click()
    page.locator(".st-key-review-brought button:enabled").click()
    page.locator(".split").wait_for()

    page.goto("/progress")
    games = page.locator('[class*="st-key-tile-game-"] .tile')
    expect(games).to_have_count(2, **WAIT)
    before = games.all_inner_texts()
    with page.expect_download() as download:
        page.locator(".st-key-export-progress button").click()
    download.value.save_as(file := tmp_path / "progress.json.gz")

    # Without his cookies he is a stranger, who has nothing yet.
    page.context.clear_cookies()
    page.goto("/progress")
    page.get_by_text("No finished deal yet").wait_for()
    page.locator("input[type=file]").set_input_files(file)
    page.locator(".st-key-import-progress button").click()
    expect(games).to_have_text(before, use_inner_text=True, **WAIT)
    page.get_by_role("link", name="Try them now anyway").click()
    table = ready(page.locator(".st-key-personal-puzzle .table"))
    assert hand(table) == held
    click_card(table, "EO")
    onward = table.locator('[data-choice="next"]')
    onward.wait_for()
    verdict = table.locator(".prompt").inner_text()
    page.reload()
    onward.wait_for()
    expect(table.locator(".prompt")).to_have_text(verdict)


@pytest.mark.long
def test_a_finger_opens_the_trick_that_it_taps_and_a_reload_keeps_it(app, new_page):
    page = new_page(width=390, height=760, has_touch=True, is_mobile=True)
    table = sit_down(app, page, carelessly_played(), "/review?game=1-0")
    prompt, chart = table.locator(".prompt"), page.locator(".st-key-review-chart")

    def tap(trick):
        tick = chart.locator(".xtick").get_by_text(str(trick), exact=True)
        tick.wait_for()
        chart.evaluate("chart => chart.scrollIntoView({behavior: 'instant'})")
        area, label = chart.bounding_box(), tick.bounding_box()
        chart.tap(position={"x": label["x"] + label["width"] / 2 - area["x"], "y": 80})
        expect(prompt).to_contain_text(f"Trick {trick}")
        expect(prompt).to_contain_text("your move")

    for trick in (2, 5, 8, 3):
        tap(trick)
    choose(table, "later")
    expect(prompt).to_contain_text("Trick 4")
    tap(3)
    page.reload()
    chart.wait_for()
    expect(prompt).to_contain_text("Trick 3")

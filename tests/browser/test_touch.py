"""A phone's touch screen: taps and swipes, with no mouse."""

from playwright.sync_api import expect

from tests.support.app import ready

LEFT_STRIP = {"x": 10, "y": 30}


def swipe_up(page, start):
    box = start.bounding_box()
    gesture = {"x": box["x"] + 10, "y": box["y"] + 30, "yDistance": -120}
    page.context.new_cdp_session(page).send(
        "Input.synthesizeScrollGesture", gesture | {"gestureSourceType": "touch"}
    )


def test_a_lesson_is_answered_by_taps_and_a_swipe_picks_no_card(new_page):
    page = new_page(390, 560, has_touch=True, is_mobile=True)
    page.goto("/learn?lesson=trump-order")
    ready(page.locator(".table"))
    page.wait_for_load_state("networkidle")
    page.get_by_role("link", name="Sauspiel").tap()
    expect(page.locator(".term")).to_be_in_viewport(ratio=1)
    page.locator("h1").tap()
    expect(page.locator(".term")).to_be_hidden()
    page.get_by_role("button", name="Continue").tap()

    table = ready(page.locator(".st-key-cell-find-them .table"))
    ober = table.locator('[data-card="GO"]')
    ober.tap(position=LEFT_STRIP)
    expect(ober).to_have_attribute("aria-pressed", "true")
    ober.tap(position=LEFT_STRIP)
    # A card that stayed lifted, as under a mouse, would look selected.
    expect(ober).to_have_css("translate", "none")
    swipe_up(page, ober)
    expect(table.locator(".selected")).to_have_count(0)
    for code in ("GO", "SU", "HZ", "H8"):
        table.locator(f'[data-card="{code}"]').tap(position=LEFT_STRIP)
    table.locator("[data-confirm]").tap()
    expect(table.locator(".message.good")).to_be_in_viewport()

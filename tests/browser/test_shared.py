"""A shared server in Chromium: a learner is whoever has the cookie."""

import pytest
from playwright.sync_api import expect

from schafkopf_tutor.ui.identity import COOKIE
from tests.browser.test_play import hand
from tests.support.app import App


@pytest.fixture
def app(browser, tmp_path):
    with App(tmp_path, flags=["--shared"]) as started:
        yield started
    assert "Traceback" not in started.log.read_text()


def test_the_cookie_survives_the_back_button_and_a_mangled_one_starts_afresh(app, page):
    start, table = page.get_by_role("button", name="Deal the cards"), page.locator(".table").first
    page.goto("/play")
    start.click()
    cards = hand(table)
    page.locator(".st-key-to-lookup a").click()
    page.wait_for_url("**/lookup")
    page.go_back()
    assert hand(table) == cards
    page.reload()
    assert hand(table) == cards

    (cookie,) = (it for it in page.context.cookies() if it["name"] == COOKIE)
    page.context.add_cookies([{**cookie, "value": cookie["value"][:-1] + "%"}])
    page.reload()
    expect(start).to_be_visible(timeout=60_000)
    page.context.add_cookies([cookie])
    page.reload()
    assert hand(table) == cards

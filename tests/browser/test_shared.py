"""A shared server in Chromium: a learner is whoever has the cookie."""

import pytest
import segno
from playwright.sync_api import expect

from schafkopf_tutor.server.gate import COOKIE
from schafkopf_tutor.shared.short_codes import read_code
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import holdings
from tests.support.app import App
from tests.support.play_page import hand


@pytest.fixture(scope="module")
def server(browser, tmp_path_factory):
    with App(tmp_path_factory.mktemp("shared"), flags=["--shared"]) as started:
        yield started


@pytest.mark.long
def test_the_cookie_survives_the_back_button_and_a_mangled_one_starts_afresh(app, page):
    start, table = page.get_by_role("button", name="Deal the cards"), page.locator(".table").first
    page.goto("/play")
    start.click()
    cards = hand(table)
    page.locator(".st-key-to-practice a").click()
    page.wait_for_url("**/practice")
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


def test_a_code_carries_progress_to_another_address_and_device(app, browser, new_page):
    laptop, phone = new_page(), new_page(390, 800)
    for page in (laptop, phone):
        page.goto("/play")
        page.get_by_role("button", name="Deal the cards").click()
    cards = hand(laptop.locator(".table").first)
    assert hand(phone.locator(".table").first) != cards
    assert COOKIE not in laptop.evaluate("document.cookie")
    laptop.locator(".st-key-group-home a").click()
    laptop.get_by_role("link", name="Write down your code").click()
    code = laptop.locator(".recovery-code").inner_text()

    # The server has moved, for Chromium takes all these names for this machine.
    with browser.new_page(locale="en-US") as moved:
        moved.set_default_timeout(60_000)
        moved.goto(address := f"http://club.localhost:{app.port}/code")
        moved.get_by_role("textbox").fill(code.lower().replace("-", " "))
        moved.keyboard.press("Enter")
        moved.get_by_role("button", name="Go on with this code").click()
        moved.get_by_text("The code worked.").wait_for()
        moved.locator(".st-key-grid-goals").wait_for()
        moved.goto(address)
        picture = moved.get_by_role("img", name="QR code").get_attribute("src")
        assert picture == segno.make_qr(f"{address}?c={code}").png_data_uri(scale=10, border=2)

    phone.goto(f"/code?c={code}")
    go_on = phone.get_by_role("button", name="Go on with this code")
    expect(go_on).to_be_disabled(timeout=60_000)
    assert code not in phone.url
    phone.get_by_text("Keep it apart").click()
    earlier = phone.locator('[role="alert"] strong').inner_text()
    go_on.click()
    phone.wait_for_url(f"{app.url}/")
    phone.goto("/play")
    assert hand(phone.locator(".table").first) == cards
    codes = Codes(database := open_database(app.data_folder / "progress.sqlite"))
    assert holdings(database, codes.find(read_code(earlier)).id).deals == 1

"""Three browsers at one game."""

import socket
import sys
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from schafkopf_tutor.store.database import open_database
from tests.support.app import App, choose, click_card, ready
from tests.support.games import deal_of
from tests.support.guests import parties_in
from tests.support.party import dealt
from tests.support.play_page import HANDS, SIX_TRICKS, hand

BEN = "*Ben* <b>:x:"
KEEP_SKIPPING = "table => { setInterval(() => table.querySelector('[data-skip]')?.click(), 200) }"


def felt(page):
    return page.locator(".st-key-board-party .table")


def test_friends_open_a_table_outlast_a_killed_server_and_go_through_their_deal(app, new_page):
    anna, ben, wally = new_page(), new_page(390, locale="de-DE"), new_page(390)
    for guest in (ben, wally):
        guest.context.clear_cookies()
    anna.goto("/friends")
    anna.get_by_label("Your name").fill("Anna")
    anna.get_by_role("button", name="Open the table").click()
    link = anna.locator(".st-key-copy-invitation code").inner_text()
    ben.goto(link)
    ben.get_by_label("Dein Name").fill(BEN)
    ben.get_by_role("button", name="Mitspielen").click()
    expect(anna.get_by_text(BEN)).to_be_visible()
    wally.goto(link)
    wally.get_by_label("Your name").fill("anna")
    wally.get_by_role("button", name="Just watch").click()
    expect(wally.get_by_text("is called anna already")).to_be_visible()
    wally.get_by_label("Your name").fill("Wally")
    wally.get_by_role("button", name="Just watch").click()
    expect(anna.get_by_text("Wally")).to_be_visible()
    anna.get_by_role("button", name="Deal the cards").click()
    expect(felt(wally).locator(".name")).to_contain_text(["Resi", BEN])
    expect(felt(ben).locator(".main > .row .card")).to_have_count(8)

    # Nobody reloads. The server comes back with a deal that is nearly over.
    app.__exit__()
    database = open_database(app.data_folder / "progress.sqlite")
    late = deal_of(hands=HANDS, contract="sauspiel-G", declarer=0, play=SIX_TRICKS)
    (code,) = parse_qs(urlsplit(link).query)["table"]
    parties_in(database).change(code, lambda party: dealt(party, late))
    database.engine.dispose()
    app.__enter__()
    for page in (anna, ben, wally):
        expect(felt(page).locator(".banner")).to_contain_text("Gras")
        felt(page).evaluate(KEEP_SKIPPING)

    wally.get_by_role("button", name="Ask to see *Ben* <b>").click()
    choose(felt(ben), "show-cards")
    expect(felt(wally).locator(".main > .row .card")).to_have_count(2)
    assert hand(felt(anna)) == ["GZ", "S7"]

    click_card(felt(anna), "GZ")
    for page in (ben, wally):
        expect(felt(page).locator('.laid [data-card="GZ"]')).to_be_visible()
    choose(felt(anna), "undo")
    choose(felt(ben), "allow-undo")
    click_card(felt(anna), "S7")
    ben.reload()
    click_card(felt(ben), "G7")
    click_card(felt(anna), "GZ")
    click_card(felt(ben), "GK")

    for page in (anna, wally):
        expect(felt(page).locator(".sheet th", has_text=BEN)).to_be_visible()
    choose(felt(ben), "walk")
    choose(felt(anna), "walk-later")
    for page in (anna, ben, wally):
        expect(felt(page).locator('.laid [data-card="EO"]')).to_be_visible()
    choose(felt(anna), "leave-walk")
    choose(felt(anna), "review")
    expect(
        ready(anna.locator(".st-key-review .table")).locator(".name", has_text=BEN)
    ).to_be_visible()
    anna.get_by_role("link", name="Back to the table").click()
    expect(felt(anna).locator('[data-choice="next"]')).to_be_visible()


# A second loopback address stands for the computer's address in the home network.
AT_HOME = """
from schafkopf_tutor.server import network
network.network_host = lambda: "127.0.0.2"
from schafkopf_tutor.cli import main
main()
"""


@pytest.mark.long
def test_one_tap_opens_the_app_to_the_home_network_whose_visitors_are_guests(browser, tmp_path):
    with App(tmp_path, (sys.executable, "-c", AT_HOME)) as app:
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(("127.0.0.2", app.port))
        with closing(browser.new_page()) as owner, closing(browser.new_page()) as phone:
            owner.context.add_cookies(app.cookies)
            owner.goto(f"{app.url}/friends")
            owner.get_by_label("Your name").fill("Anna")
            owner.get_by_role("button", name="Open the table").click()
            owner.get_by_role("button", name="Open to the home network").click()
            expect(owner.get_by_alt_text("QR code of the link")).to_be_visible()
            link = owner.locator(".st-key-copy-invitation code")
            expect(link).to_contain_text(f"http://127.0.0.2:{app.port}/friends?table=")
            phone.goto(link.inner_text())
            phone.get_by_label("Your name").fill("Ben")
            phone.get_by_role("button", name="Take a seat").click()
            expect(owner.get_by_text("Ben")).to_be_visible()
            expect(phone.get_by_role("button", name="Guest")).to_be_visible()

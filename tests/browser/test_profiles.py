"""The owner and his profiles in Chromium."""

import re

import pytest
from playwright.sync_api import expect

from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import Learners, holdings

PATIENCE = 60_000
ANNA = "Anna ![x](http://a.test/b) **c** :red[d]"


def settings(page):
    return page.locator(".st-key-preferences button").first


def shows(page, name):
    """Invisible joiners keep Streamlit from reading a name as Markdown."""
    whole = re.compile("^" + "\u2060?".join(map(re.escape, name)) + "$")
    expect(settings(page).locator("strong")).to_have_text(whole, timeout=PATIENCE)


def add_profile(page, name):
    settings(page).click()
    page.get_by_role("textbox", name="Name").fill(name)
    page.get_by_role("button", name="Profil anlegen").click()


def deal(page):
    page.get_by_role("button", name="Karten geben").click()


@pytest.fixture
def database(app):
    return open_database(app.data_folder / "progress.sqlite")


def test_an_owner_without_his_link_is_a_guest_and_loses_nothing(app, new_page):
    page = new_page(390, 800, "de-DE")
    page.context.clear_cookies()
    page.goto("/play")
    shows(page, "Gast")
    deal(page)
    page.locator(".table").wait_for()
    page.goto("/")
    page.get_by_text("Suchst du deine Profile?").click()
    page.get_by_label("Privater Link").fill(app.link)
    page.keyboard.press("Enter")
    shows(page, "Ich")
    assert "token" not in page.url
    settings(page).click()
    page.locator(".st-key-profiles").get_by_text("Gast").click()
    shows(page, "Gast")
    page.get_by_role("link", name="Dein Code für ein anderes Gerät").click()
    page.locator(".recovery-code").wait_for()
    expect(page.locator(".st-key-profiles")).to_be_hidden()
    page.goto("/play")
    expect(page.locator(".table")).to_contain_text("Spiel 1 von 8", timeout=PATIENCE)


@pytest.mark.long
def test_each_window_keeps_its_profile_until_it_is_deleted(app, database, page):
    page.goto("/play")
    settings(page).click()
    page.get_by_text("Deutsch").click()
    page.get_by_role("textbox", name="Name").fill("Me")
    page.get_by_role("button", name="Profil anlegen").click()
    expect(page.get_by_text("gibt es schon")).to_be_visible(timeout=PATIENCE)
    page.get_by_role("textbox", name="Name").fill(ANNA)
    page.get_by_role("button", name="Profil anlegen").click()
    shows(page, ANNA)

    second = page.context.new_page()
    second.goto("/play")
    shows(second, ANNA)
    add_profile(second, "Bert")
    shows(second, "Bert")

    page.reload()
    shows(page, ANNA)
    with page.expect_websocket() as reconnected:
        app.restart()
    reconnected.value.wait_for_event("framereceived", lambda frame: b"Karten geben" in frame)
    deal(page)
    page.locator(".table").wait_for()
    _, anna, bert = Learners(database).all()
    assert (holdings(database, anna.id).deals, holdings(database, bert.id).deals) == (1, 0)

    page.keyboard.press("Escape")
    settings(page).click()
    page.locator(".st-key-profiles").get_by_text("Bert").click()
    shows(page, "Bert")
    page.get_by_role("button", name="Meins löschen").click()
    page.get_by_text("„Bert“ endgültig löschen?").wait_for()
    assert bert in Learners(database).all()
    page.get_by_role("button", name="Endgültig löschen").click()
    shows(page, ANNA)
    second.keyboard.press("Escape")
    deal(second)
    expect(second.get_by_text("has been deleted")).to_be_visible(timeout=PATIENCE)
    second.get_by_role("button", name="Me", exact=True).click()
    shows(second, "Ich")

"""Studies in a browser: changing one, passing it on, and making a lesson of it."""

from random import Random

import nbformat
import pytest
from playwright.sync_api import expect

from schafkopf_tutor.learning.studies.cells import Note, Question, Quiz
from schafkopf_tutor.learning.studies.link import study_code
from schafkopf_tutor.store.classes import Classes, Teacher
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.studies import Studies
from tests.support.app import click_card
from tests.support.play_page import NOW
from tests.support.studies import NASTY, hand, study_of


def owner(app):
    database = open_database(app.data_folder / "progress.sqlite")
    return Progress(database, Learners(database).current(NOW).id)


def address(app, *cells):
    return f"/studies?study={Studies(owner(app)).add(study_of(*cells).to_json(), NOW)}"


def button(page, name):
    return page.get_by_role("button", name=name).first


def test_on_a_phone_a_study_is_changed_kept_and_passed_on(app, new_page):
    page = new_page(390, 844, "de-DE")
    page.goto(address(app, Note(text=NASTY), hand(trick="E7")))
    page.locator(".st-key-study-add-legal button").click()
    expect(page.get_by_text("Du darfst die Eichel-Sau spielen.")).to_be_visible()
    expect(button(page, "Zelle 3 bearbeiten")).to_be_focused()

    button(page, "Zelle 2 bearbeiten").press("Enter")
    expect(page.get_by_role("textbox", name="Dein Blatt")).to_be_focused()
    click_card(page.locator(".table").first, "EA")
    expect(page.get_by_text("Du darfst jede Karte spielen.")).to_be_visible()
    assert page.locator(".stMain").evaluate("it => it.scrollWidth <= it.clientWidth")

    button(page, "Zelle 1 löschen").press("Enter")
    expect(button(page, "Rückgängig")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".study-note")).to_have_text(NASTY)

    page.reload()
    page.get_by_text("Teilen", exact=True).click()
    link = page.locator(".st-key-copy-link code").inner_text()
    page.context.clear_cookies()
    page.goto(link)
    expect(page.get_by_text("Du darfst jede Karte spielen.")).to_be_visible()
    with page.expect_download() as download:
        button(page, "Notebook herunterladen").click()
    assert nbformat.read(download.value.path(), 4).cells[-1].source == "hand.legal()"
    button(page, "Kopie behalten").click()
    button(page, "Zelle 3 löschen").click()
    expect(button(page, "Rückgängig")).to_be_visible()
    [original] = Studies(owner(app)).all()
    assert len(original.data["cells"]) == 3


@pytest.mark.long
def test_two_tabs_that_change_one_note_keep_both_texts(app, new_page):
    study, tabs = address(app, Note(text="old")), (new_page(), new_page())
    for tab in tabs:
        tab.goto(study)
        button(tab, "Edit cell 1").click()
        expect(tab.locator("textarea")).to_be_focused()
    for tab, text in zip(tabs, ("first", "second"), strict=True):
        tab.locator("textarea").fill(text)
        button(tab, "Run").click()
        expect(tab.locator(".study-note").last).to_have_text(text)
    expect(tabs[1].locator(".study-note")).to_have_text(["first", "second"])


@pytest.mark.long
def test_a_copied_position_goes_through_a_study_into_a_class(app, page):
    teacher = owner(app)
    Teacher(teacher, Classes(teacher).create("Tuesday", "Teacher", NOW).id).confirm_access()
    quiz = Quiz(text="Who deals?", right="Sepp", wrong="Resi")
    page.goto(address(app, quiz, hand(trick="E7"), Question(ask="legal")))
    page.get_by_role("link", name="Copy to my study").click()
    button(page, "Friday").click()
    expect(page.locator(".study-heading")).to_have_count(4)
    page.reload()
    page.get_by_text("Teach", exact=True).click()
    expect(page.locator(".study-heading")).to_have_count(4)
    button(page, "Make and check it").click()
    button(page, "Add to “Tuesday”").click()
    page.get_by_role("link", name="Open the class").click()
    page.get_by_role("link", name="Friday").first.click()
    expect(page.locator(".prompt")).to_have_text("Who deals?")


@pytest.mark.long
def test_a_long_link_from_another_installation_opens_when_it_is_pasted(page):
    notes = (Note(text=Random(number).randbytes(900).hex()) for number in range(4))
    code = study_code(study_of(*notes))
    assert len(code) > 6000
    page.goto("/bring")
    page.locator(".st-key-pasting summary").click()
    page.locator("textarea").fill(f"Look: http://localhost:8501/studies?shared={code}.")
    page.locator(".st-key-read-pasted button").click()
    expect(page.locator(".study-note")).to_have_count(4)
    page.reload()
    expect(page.locator(".study-note")).to_have_count(4)

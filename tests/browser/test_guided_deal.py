"""A guided deal in Chromium."""

from playwright.sync_api import expect

from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.course.status import pass_cell
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from tests.support.app import choose, click_card
from tests.support.play_page import NOW


def test_a_poor_card_gets_another_try_and_the_deal_resumes_after_a_reload(app, page):
    (lesson,) = (it for it in all_lessons() if it.id == "endings")
    database = open_database(app.data_folder / "progress.sqlite")
    progress = Progress(database, Learners(database).current(NOW).id)
    for cell in lesson.cells[:-1]:
        pass_cell(progress, lesson, cell)
    page.goto("/learn?lesson=endings")
    table = page.locator(".st-key-cell-guided .table")

    click_card(table, "HU")
    expect(table).to_contain_text("can beat the Herz Unter")
    click_card(table, "SO")
    expect(table).to_contain_text("Step 2 of 3")
    page.reload()
    expect(table).to_contain_text("Step 2 of 3")
    choose(table, "hint")
    choose(table, "reveal")
    expect(table).to_contain_text("Step 3 of 3")
    click_card(table, "G8")
    expect(table).to_contain_text("You win with 77 points")

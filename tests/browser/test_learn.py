"""A beginner's way through a lesson, in Chromium."""

import re
from datetime import UTC, datetime
from random import Random

import pytest
from playwright.sync_api import expect

from schafkopf.cards import parse_cards
from schafkopf_tutor.learning.course import all_lessons, bring_forward
from schafkopf_tutor.learning.course.placement.papers import paper_of
from schafkopf_tutor.learning.course.placement.quiz import Quiz
from schafkopf_tutor.learning.course.placement.syllabus import syllabus_of
from schafkopf_tutor.learning.course.reviews import ROUNDS, current_review
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.shared.scene import Answer
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from tests.support.answers import give
from tests.support.app import choose, click_card, ready
from tests.support.believers import answer_of


def cell_of(page, name):
    return page.locator(f".st-key-cell-{name}")


def cards_on(table):
    return ready(table).locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")


def dealt(table):
    return parse_question({"ask": "points", "cards": cards_on(table)})


def test_a_lesson_is_finished_with_a_mistake_a_hint_and_a_restart(page, app):
    page.goto("/learn")
    page.locator(".st-key-tile-next-cards-and-points a").click()
    for cell in all_lessons()[0].cells:
        box = cell_of(page, cell.id)
        table = box.locator(".table")
        if cell.id == "blanks":
            choose(table, "26")
            expect(table.locator(".message.bad")).to_contain_text("Eichel nine is worth nothing")
            choose(table, "hint")
            expect(table.locator(".message.hint")).to_contain_text("ten 10")
            page.reload()
            expect(table.locator(".message")).to_have_count(2)
            expect(box).to_be_in_viewport()
            expect(cell_of(page, "pictures")).to_have_count(0)
        if cell.role == "explore":
            click_card(table, "E9")
            click_card(table, "GA", '[data-row^="deck"]')
            expect(table).to_contain_text("29 points")
        if cell.role == "ask":
            give(table, cell.question, cell.question.solution)
            expect(table.locator(".message.good")).to_be_visible()
        elif cell.role != "drill":
            box.get_by_role("button", name="Continue").click()

    for solved in range(cell.rounds):
        if solved:
            choose(table, "next")
            expect(table.locator(".message")).to_have_count(0)
        question = dealt(table)
        if solved == 1:
            app.restart()
            page.reload()
            assert dealt(table) == question
        give(table, question, question.solution)
        expect(table.locator(".message.good")).to_be_visible()

    expect(page.get_by_role("link", name="Next: Trump order")).to_be_in_viewport()
    earlier = cell_of(page, "one-card").locator(".table")
    choose(earlier, "again")
    expect(earlier.locator(".message")).to_have_count(0)
    page.get_by_role("link", name="Next: Trump order").click()
    expect(cell_of(page, "fourteen")).to_be_in_viewport()
    page.get_by_role("link", name="All lessons").click()
    expect(page.get_by_text(re.compile(r"^1 of \d+ done"))).to_be_visible()


@pytest.mark.long
def test_a_lesson_has_its_own_link_and_works_in_german_on_a_phone(new_page):
    page = new_page(390, 800, "de-DE")
    page.goto("/learn?lesson=trump-order")
    page.get_by_role("button", name="Weiter").click()
    table = cell_of(page, "find-them").locator(".table")
    assert ready(table).locator(".trump").count() == 0
    give(table, all_lessons()[1].cells[1].question, Answer(cards=parse_cards("GO H8 HZ")))
    expect(table).to_contain_text("Der Schellen-Unter ist Trumpf")
    choose(table, "reveal")
    expect(table.locator(".card.right")).to_have_count(4)
    expect(cell_of(page, "four-ober")).to_be_attached()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.long
def test_from_the_home_page_through_the_placement_quiz_to_a_review(page, app):
    page.goto("/")
    page.get_by_role("button", name="Playing on Friday").click()
    page.get_by_role("link", name="Take the quiz").click()
    page.get_by_role("button", name="Start the quiz").click()
    database, now = open_database(app.data_folder / "progress.sqlite"), datetime.now(UTC)
    progress, table = Progress(database, Learners(database).current(now).id), page.locator(".table")
    idea = min(paper_of(syllabus_of("schafkopf"))[1].exposes)
    for number in range(1, 4):
        expect(page.get_by_text(f"Question {number} of at most 21")).to_be_visible()
        question = Quiz(progress, "schafkopf").question
        give(table, question, answer_of(MISCONCEPTIONS[idea], question, Random(0)))
    expect(page.get_by_text("Question 4 of")).to_be_visible()
    page.get_by_role("button", name="Stop here").click()
    expect(cell_of(page, f"found-{idea}").locator(".message.bad")).to_contain_text("Your answer")
    page.get_by_role("button", name="Skip 1 lesson").click()
    expect(page.get_by_role("heading", name="Trump order")).to_be_visible()
    expect(page.get_by_text("The next review is in 8 days.")).to_be_visible()

    bring_forward(progress, all_lessons()[0], datetime.now(UTC), now.date())
    page.get_by_role("link", name="Due for review").click()
    for number in range(1, ROUNDS + 1):
        expect(page.get_by_text(f"Question {number} of {ROUNDS}.")).to_be_visible()
        question = current_review(progress, now.date(), Random(0)).question
        give(table, question, question.model_answer)
        choose(table, "next")
    expect(page.get_by_text("All done for today.")).to_be_visible()
    database.engine.dispose()

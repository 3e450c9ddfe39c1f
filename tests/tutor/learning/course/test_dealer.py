"""Drills follow the learner's own table."""

from random import Random

import pytest

from schafkopf.rules.presets import load_rules
from schafkopf_tutor.games.own_rules.choice import all_tables, remember_choice
from schafkopf_tutor.learning.course.dealer import deal, follows
from schafkopf_tutor.learning.course.drill import current_drill
from schafkopf_tutor.learning.course.lesson import Lesson

TEXT = {"en": "A", "de": "A"}
SOUGHT = {"drill": "legal-cards", "contract": "sauspiel-G"}


def dealt(own, drill, **head):
    cells = [{"id": "drill", **drill}]
    written = {"version": "1", "id": "a", "title": TEXT, "summary": TEXT, "cells": cells, **head}
    lesson = Lesson.model_validate(written)
    return [deal(lesson, lesson.cells[0], own, number, Random(number)) for number in range(3)]


def test_the_deals_have_his_options():
    own = load_rules("kurz")
    questions = dealt(own, {"drill": "price", "contract": "wenz"})
    assert {it.table.options for it in questions} == {own.options}
    assert {len(it.hand) for it in questions} == {6}


def test_the_table_of_another_game_changes_nothing():
    questions = dealt(load_rules("sheepshead", {"cracking": True}), {"drill": "points"})
    assert {it.table for it in questions} == {load_rules()}


def test_a_lesson_about_an_option_keeps_it():
    own = load_rules("wirtshaus")
    for head in ({"options": {"schwarz": "no-trick"}}, {"teaches": ["schwarz"]}):
        table = dealt(own, {"drill": "result"}, **head)[0].table
        assert (table.schwarz, table.tariff) == ("no-trick", own.tariff)
    table = dealt(own, {"drill": "points"}, rules="kurz")[0].table
    assert (len(table.deck), table.tariff) == (24, own.tariff)


def test_what_is_right_at_his_table_is_not_exposed():
    drill = {"drill": "result", "exposes": ["defenders-need-31", "sixty-wins"]}
    assert dealt(load_rules(), drill)[0].traps == ("defenders-need-31",)
    own = load_rules(options={"schneider_at": 30})
    assert {it.traps for it in dealt(own, drill)} == {("sixty-wins",), ()}


def test_with_no_misconception_left_the_deals_are_free():
    own = load_rules("kurz")
    questions = dealt(own, {**SOUGHT, "exposes": ["no-running-away"]})
    assert {(it.table.options, it.traps) for it in questions} == {(own.options, ())}


def test_a_drill_that_cannot_come_up_at_his_table_keeps_the_lessons_rules():
    own, drill = load_rules("sheepshead", {"partner": "jack"}), {**SOUGHT, "contract": "call-AC"}
    assert {it.table for it in dealt(own, drill, rules="sheepshead")} == {load_rules("sheepshead")}


def test_changing_the_table_deals_again(progress, lessons):
    lesson = lessons["following-suit"]
    for preset, cards in (("schafkopf", 32), ("kurz", 24)):
        remember_choice(progress, all_tables(progress)[f"preset/{preset}"])
        drill = current_drill(progress, lesson, lesson.drills[0], Random(0))
        assert len(drill.question.table.deck) == cards
        assert current_drill(progress, lesson, lesson.drills[0], Random(1)) == drill


@pytest.mark.parametrize(
    ("own", "rules", "drill"),
    [
        (load_rules("wirtshaus"), "schafkopf", "best-bid"),
        (load_rules("kurz"), "schafkopf", "best-follow"),
        (load_rules(options={"withhold_sow": True}), "schafkopf", "defenders-lead"),
        (load_rules("sheepshead", {"partner": "jack"}), "sheepshead", "best-card"),
    ],
)
def test_a_tactics_drill_is_asked_at_his_table_and_its_proof_holds_there(own, rules, drill):
    for question in dealt(own, {"drill": drill}, rules=rules):
        assert question.table.options == own.options
        assert not list(question.contradictions(question.proof))


def test_a_table_without_kontra_gets_the_lessons_kontra_drill():
    questions = dealt(load_rules(options={"max_kontras": 0}), {"drill": "best-kontra"})
    assert {it.table for it in questions} == {load_rules()}


@pytest.mark.parametrize("players", [4, 3])
def test_at_a_smaller_table_only_a_banked_decision_keeps_five_players(players):
    options = {"players": players}
    own = load_rules("sheepshead", options)
    for question in dealt(own, {"drill": "bury", "contract": "alone"}, rules="sheepshead"):
        assert follows(question, options)
        assert len(question.solution.cards) == own.blind_size
    for question in dealt(own, {"drill": "best-bid"}, rules="sheepshead"):
        assert not follows(question, options)
        assert question.table.seats == 5

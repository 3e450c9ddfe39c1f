"""Every rule, option and misconception has its place in the course."""

from typing import Literal, get_args, get_origin

import pytest

from schafkopf.rules.contracts import Kind
from schafkopf.rules.options import ExtraGame, SchafkopfOptions, SheepsheadOptions
from schafkopf.rules.presets import PRESETS
from schafkopf.rules.refusals import Rule
from schafkopf_tutor.learning.course import all_lessons
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS

NO_RULES_OF_THE_GAME = {
    Rule.DEAL_IS_OVER: "a move after the last trick, as in a record that runs on",
    Rule.NOT_NOW: "a move that does not answer the open question",
    Rule.NOT_IN_HAND: "a card that the player was never dealt, or has played",
}
OPTIONS = [
    pytest.param(model, name, id=f"{model.__name__}.{name}")
    for model in (SchafkopfOptions, SheepsheadOptions)
    for name in model.model_fields
]


def teaching(name):
    return [lesson for lesson in all_lessons() if name in lesson.teaches]


def exercises(*lessons):
    return [cell for lesson in lessons for cell in lesson.cells if cell.role in ("ask", "drill")]


def values_exercised(model, name, *lessons):
    options = (cell.table.options for cell in exercises(*lessons))
    return {getattr(each, name) for each in options if isinstance(each, model)}


@pytest.mark.parametrize("rule", Rule)
def test_every_rule_of_the_game_has_a_lesson(rule):
    assert bool(teaching(rule)) != (rule in NO_RULES_OF_THE_GAME)


@pytest.mark.parametrize(("model", "name"), OPTIONS)
def test_every_option_is_exercised_where_it_is_taught(model, name):
    field = model.model_fields[name]
    values = values_exercised(model, name, *teaching(name))
    assert values - {field.default}
    if get_origin(field.annotation) is Literal:
        assert values | {field.default} == set(get_args(field.annotation))


@pytest.mark.parametrize(("model", "name"), OPTIONS)
def test_a_lesson_lists_only_options_that_it_changes(model, name):
    for lesson in teaching(name):
        if isinstance(lesson.table.options, model):
            usual = model.model_fields[name].default
            assert values_exercised(model, name, lesson) - {usual}, lesson.id


def test_every_extra_game_is_played_where_it_is_taught():
    played = {cell.contract.kind for cell in exercises(*teaching("extra_games"))}
    assert played >= set(map(Kind, get_args(ExtraGame)))


def test_every_kind_of_game_and_every_table_is_exercised():
    cells = exercises(*all_lessons())
    assert {cell.game.contract.kind for cell in cells} == set(Kind)
    assert {cell.rules for cell in cells} == set(PRESETS)


def test_every_misconception_comes_up_before_some_drill_is_passed():
    drills = (cell for lesson in all_lessons() for cell in lesson.drills)
    exposed = {name for cell in drills for name in cell.exposes[: cell.rounds]}
    assert set(MISCONCEPTIONS) - exposed == set()

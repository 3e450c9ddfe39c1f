"""Each game is one definition, and the code around it asks that definition."""

import ast
from pathlib import Path

import pytest

from schafkopf.cards import ALL_CARDS
from schafkopf.rules.contracts import (
    DEFINITIONS,
    LEVELS_BY_CODE,
    Contract,
    Kind,
    Level,
    Named,
    contracts_at,
    parse_contract,
)
from schafkopf.text.names import level_name

ROOT = Path(__file__).parents[3]
SOURCES = {
    path.relative_to(package).as_posix(): path.read_text("utf-8")
    for package in (ROOT / "engine/schafkopf", ROOT / "tutor_app/schafkopf_tutor")
    for path in package.rglob("*.py")
}

MAY_NAME_GAMES = {
    "rules/contracts/bavarian.py": "the definitions",
    "rules/contracts/american.py": "the definitions",
    "rules/presets.py": "which games a table plays",
    "text/names.py": "what each game is called",
    "records/spoken.py": "what players call each game",
    "shared/content/fields.py": "the game of a question that names none",
    "games/play/slips.py": "the lesson on each game",
    "learning/exercises/kinds/tactics/best_talk.py": "the hint on each game",
    "learning/exercises/kinds/talk/picker_call.py": "a question on the picker's call",
    "learning/exercises/misconceptions/american.py": "one game taken for another",
    "learning/exercises/misconceptions/sheepshead_habits.py": "one game taken for another",
    "learning/exercises/misconceptions/auction.py": "two games in the wrong order",
}


def nodes_of_files_with(word):
    for name, source in SOURCES.items():
        if word in source:
            yield from ((name, node) for node in ast.walk(ast.parse(source)))


def test_only_the_listed_files_name_a_game():
    naming = {
        name
        for name, node in nodes_of_files_with("Kind.")
        if isinstance(node, ast.Attribute)
        and node.attr in Kind.__members__
        and ast.unparse(node.value) == "Kind"
    }
    assert naming == set(MAY_NAME_GAMES), "ask the contract's definition, not its kind"


def conditions(node):
    match node:
        case ast.If(test) | ast.IfExp(test) | ast.While(test) | ast.match_case(guard=test):
            return [test]
        case ast.UnaryOp(ast.Not(), operand):
            return [operand]
        case ast.BoolOp(_, values) | ast.Call(ast.Name("bool"), values):
            return values
    return []


def test_the_size_of_the_blind_is_a_number_and_never_a_condition():
    tested = [
        f"{name}:{condition.lineno}"
        for name, node in nodes_of_files_with("blind_size")
        for condition in conditions(node)
        if isinstance(condition, ast.Attribute) and condition.attr == "blind_size"
    ]
    assert not tested, "ask has_blind, has_picking or the definition's has_picker"


def test_no_definition_is_compared_with_another():
    compared = [
        f"{name}:{node.lineno}"
        for name, node in nodes_of_files_with(".definition ")
        if isinstance(node, ast.Compare) and getattr(node.left, "attr", "") == "definition"
    ]
    assert not compared, "ask the definition what you need to know"


@pytest.mark.parametrize("kind", Kind)
def test_every_game_has_a_definition_a_name_and_codes_that_read_back(kind):
    levels = [level for level in LEVELS_BY_CODE.values() if level.kind is kind]
    contracts = [contract for level in levels for contract in contracts_at(level)]
    if DEFINITIONS[kind].named is Named.CARD:
        contracts = [Contract(kind, card=card) for card in ALL_CARDS]
    assert contracts
    assert [parse_contract(contract.code) for contract in contracts] == contracts
    assert all(level_name(Level(kind), language).word for language in ("en", "de"))

"""From a find to its file."""

import hashlib
from base64 import b32encode
from collections.abc import Mapping
from typing import NamedTuple

import yaml

from schafkopf.rules.presets import DEFAULT_PRESET
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.learning.exercises.kinds.basis.position import InDeal
from schafkopf_tutor.learning.puzzles.difficulty import difficulty_of
from schafkopf_tutor.learning.puzzles.kinds.proved import as_written
from schafkopf_tutor.learning.puzzles.miner.finds import Find
from schafkopf_tutor.learning.puzzles.scenario import PuzzleKind, Scenario, game_of
from schafkopf_tutor.shared.content.document import parse_yaml

_ID_LENGTH = 7


class Written(NamedTuple):
    puzzle: Scenario
    text: str


def written(find: Find, kind: PuzzleKind, rules: Rules) -> Written:
    """The puzzle is read back from the text. Raises pydantic's `ValidationError`."""
    question = as_written(find.question, rules.pattern)
    if question.get("rules") == DEFAULT_PRESET:
        del question["rules"]
    rating = round(find.rating, -1)
    data = {
        "version": 1,
        "id": _id(str((find.origin or question)["hands"]) + question["ask"]),
        "game": game_of(rules),
        "kind": kind,
        "themes": list(find.themes),
        "difficulty": difficulty_of(rating),
        "rating": rating,
        "question": question,
        **({"origin": as_written(find.origin, rules.pattern)} if find.origin else {}),
    }
    text = dumped(data)
    return Written(Scenario.model_validate(parse_yaml(text).data), text)


def dumped(data: Mapping[str, object]) -> str:
    return yaml.dump(
        data,
        Dumper=_Compact,
        sort_keys=False,
        default_flow_style=False,
        width=100,
        allow_unicode=True,
    )


def _id(deal: str) -> str:
    """It says nothing about the puzzle. With a letter in front, no reader takes it for a number."""
    return "p" + b32encode(hashlib.sha256(deal.encode()).digest()).decode().lower()[:_ID_LENGTH]


def shape_of(puzzle: Scenario) -> str:
    """The same for two puzzles that differ in little more than their suits."""
    question = puzzle.question
    if isinstance(question, InDeal) and question.hands:
        view = question.view
        trick = view.trick if view.trick.plays or not view.tricks else view.tricks[-1]
        rows = [trick.cards] if question.ask == "who-takes-it" else [view.hand, trick.cards]
    else:
        rows = [getattr(question, "hand", ())]
    ranks = [[card.rank.value for card in sorted(row, key=lambda it: it.rank)] for row in rows]
    return f"{puzzle.game} {question.ask} {ranks} {getattr(question, 'points', '')}"


class _Compact(yaml.SafeDumper):
    """Short lists and mappings stand on one line, and sentences in a block."""

    def represent_data(self, data: object) -> yaml.Node:
        node = super().represent_data(data)
        if isinstance(node, yaml.CollectionNode):
            node.flow_style = len(str(data)) < 50
        elif isinstance(node, yaml.ScalarNode) and node.value.endswith((".", "?")):
            node.style = ">"
        return node

    def ignore_aliases(self, data: object) -> bool:
        return True

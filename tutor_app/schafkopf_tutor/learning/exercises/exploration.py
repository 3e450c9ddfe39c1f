"""Changing a question's cards or contract, and watching the engine's result follow."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import ValidationError

from schafkopf.cards import Card, Cards
from schafkopf.rules.contracts import Contract
from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.decision import Decision
from schafkopf_tutor.learning.exercises.question import Question, clickable
from schafkopf_tutor.learning.exercises.work import worded_result
from schafkopf_tutor.shared.content.causes import first_cause
from schafkopf_tutor.shared.scene import Answer, Choice, Message, Row, Scene, faces

DECK = "deck"
"""The start of the ids of the rows from which a new card is taken."""


class Exploration(NamedTuple):
    question: Question
    picked: Card | None = None
    """The card to be replaced."""
    refusal: Statement | None = None
    """Why the last change could not be made."""


def explore(state: Exploration, answer: Answer, contracts: Sequence[Contract]) -> Exploration:
    question = state.question
    if answer.cards:
        (card,) = answer.cards
        if state.picked is None or not (answer.row or "").startswith(DECK):
            return Exploration(question, None if card == state.picked else card)
        changes = swapped(question, state.picked, card)
    elif answer.choice in [contract.code for contract in contracts]:
        changes = {"contract": answer.choice}
    else:
        changes = question.variations()[answer.choice or ""][1]
    try:
        return Exploration(question.changed(**changes))
    except ValidationError as error:
        return Exploration(question, refusal=first_cause(error).why)


def swapped(question: Question, old: Card, new: Card) -> dict[str, Any]:
    """If `new` is already on the table, the two change places."""
    swap = {old: new, new: old}
    fields: dict[str, Cards] = {name: getattr(question, name) for name in question.card_fields}
    return {name: tuple(swap.get(card, card) for card in cards) for name, cards in fields.items()}


def exploration_scene(state: Exploration, contracts: Sequence[Contract], words: Wording) -> Scene:
    question, picked = state.question, state.picked
    scene = question.solved_scene(words)
    rows = clickable(scene.rows, question.card_fields)
    if picked:
        label = words("exercise.take-instead", card=picked)
        return Scene(scene.banner, rows=(*_picked(rows, picked), *_deck(question, label)))
    games = (
        Choice(game.code, words.label(game), "chosen" if game == question.contract else None)
        for game in contracts
    )
    knobs = (Choice(id, words.say(label)) for id, (label, _) in question.variations().items())
    messages = [_result(question, scene, words)]
    if state.refusal:
        messages.insert(0, Message(words.say(state.refusal), "bad", words("exercise.cannot-be")))
    has_cards = any(row.id for row in rows)
    return replace(
        scene,
        rows=rows,
        prompt=words("exercise.change-a-card") if has_cards else scene.prompt,
        choices=(*games, *knobs),
        messages=tuple(messages),
    )


def _result(question: Question, solved: Scene, words: Wording) -> Message:
    if isinstance(question, Decision):
        # The coach would take too long for each swap, and is not asked.
        return Message(words.say(question.usual.reason), title=words("content.by-the-thumb"))
    title = "".join(f"{choice.label}." for choice in solved.choices if not choice.id.isdigit())
    return Message(worded_result(question, words), title=title)


def _picked(rows: tuple[Row, ...], picked: Card) -> list[Row]:
    def marked(row: Row) -> Row:
        cards = (replace(f, mark="chosen" if f.card == picked else None) for f in row.cards)
        return replace(row, cards=tuple(cards))

    return [marked(row) for row in rows if row.id]


def _deck(question: Question, label: str) -> list[Row]:
    deck = sorted(question.table.deck)
    halves = (deck[: len(deck) // 2], deck[len(deck) // 2 :])
    return [
        Row(faces(cards), "" if number else label, id=f"{DECK}-{number}", small=True)
        for number, cards in enumerate(halves)
    ]

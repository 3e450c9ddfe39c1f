"""The cells of a study as they are stored. Cards stay as typed, so a mistake loses nothing."""

import json
from functools import cached_property
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import BaseModel, ConfigDict, Field, model_validator

from schafkopf.cards import Cards, Pattern
from schafkopf.records.record import Record
from schafkopf.records.typed_cards import typed_cards
from schafkopf.rules.contracts import Contract, parse_contract
from schafkopf.rules.game import Game
from schafkopf.rules.presets import DEFAULT_PRESET, changed_options, load_rules
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.games.practice.entry import BLIND, BURY, MAX_TYPED, TRICK, Entry

OWN, PLAY = "0", "play"
"""Places for cards, beside those of `Entry`: the learner's hand, and the cards played."""
LONGEST_NOTE = 2000
LONGEST_REMARK = 1000
LONGEST_LINE = 200
_LONGEST_TALK = 2000
DEAL_COUNTS = (100, 1000, 5000)
"""How many deals a cell may simulate."""
_COVER = 3

Ask = Literal[
    "legal",
    "taker",
    "bids",
    "runners",
    "price",
    "odds",
    "advice",
    "values",
    "solve",
    "simulate",
    "review",
]
"""Each is the name of a method in the Python API."""
ASKS: tuple[Ask, ...] = get_args(Ask)

Line = Annotated[str, Field(max_length=LONGEST_LINE)]
Remark = Annotated[str, Field(max_length=LONGEST_REMARK)]
Typed = Annotated[str, Field(max_length=MAX_TYPED)]
Place = Annotated[str, Field(max_length=10)]
Plain = str | int | bool | None
Small = Annotated[int, Field(ge=0, le=9)]


class _Cell(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: Annotated[str, Field(pattern="^[a-z0-9]{1,8}$")] = "new"
    """Its study gives it one of its own."""

    def changed(self, **changes: object) -> Self:
        return self.model_validate({**self.model_dump(), **changes})


class Note(_Cell):
    kind: Literal["note"] = "note"
    text: Annotated[str, Field(max_length=LONGEST_NOTE)] = ""


class Quiz(_Cell):
    """A multiple-choice question whose answers its author writes."""

    kind: Literal["quiz"] = "quiz"
    text: Line = ""
    right: Line = ""
    wrong: Remark = ""
    """One a line."""
    because: Remark = ""

    @property
    def wrong_answers(self) -> list[str]:
        lines = dict.fromkeys(line.strip() for line in self.wrong.splitlines())
        return [line for line in lines if line and line != self.right.strip()]

    @property
    def answers(self) -> list[str]:
        """In an order that does not tell the right one."""
        return sorted((self.right.strip(), *self.wrong_answers), key=str.casefold)

    @property
    def is_complete(self) -> bool:
        return bool(self.text.strip() and self.right.strip() and self.wrong_answers)


class Question(_Cell):
    """About the nearest cards above it. Each kind reads only the fields that it needs."""

    kind: Literal["question"] = "question"
    ask: Ask
    who: Small = 0
    """Whose view of a deal, counted from the learner."""
    partner: Typed = ""
    ending: Annotated[str, Field(max_length=20)] | None = None
    kontras: Small = 0
    doubles: Small = 0
    deals: Annotated[int, Field(ge=1, le=max(DEAL_COUNTS))] = 1000
    seed: Annotated[int, Field(ge=0, lt=2**31)] = 0


class _CardsCell(_Cell):
    rules: str = DEFAULT_PRESET
    options: dict[str, Any] = {}
    contract: str | None = None
    typed: Annotated[dict[Place, Typed], Field(max_length=10)] = {}
    """By place. Hands are counted from the learner, as in `Entry`."""
    seat: Small = 0
    """The learner's, from forehand."""
    declarer: Small | None = None
    """Counted from the learner."""

    @model_validator(mode="after")
    def _fits_its_table(self) -> Self:
        if max(self.seat, self.declarer or 0) >= self.table.seats:
            raise ValueError("no such seat")
        _ = self.game
        return self

    @classmethod
    def at(cls, rules: Rules, **fields: object) -> Self:
        return cls.model_validate({**table_fields(rules), **fields})

    @cached_property
    def table(self) -> Rules:
        return load_rules(self.rules, self.options)

    @cached_property
    def game(self) -> Game | None:
        return Game(self.table, parse_contract(self.contract)) if self.contract else None

    @property
    def rooms(self) -> dict[str, int]:
        """The places that take cards, and how many each takes."""
        raise NotImplementedError

    def text(self, place: str) -> str:
        return self.typed.get(place, "").strip()

    def cards(self, place: str) -> Cards:
        """Those that can be read."""
        return tuple(it.card for it in typed_cards(self.text(place)) if it.card)

    @property
    def cover(self) -> Cards:
        """A few cards that stand for it."""
        return tuple(card for place in self.rooms for card in self.cards(place))[:_COVER]

    def entry(self, deck: Pattern | None) -> Entry:
        """For a learner who sees `deck`. Its codes are read as the Python API reads them."""
        pattern = "german" if deck == "german" else self.table.pattern
        return Entry(self.table, {it: self.text(it) for it in self.rooms}, pattern, self.rooms)

    def seat_of(self, counted: int) -> int:
        return (self.seat + counted) % self.table.seats

    def with_table(self, rules: Rules) -> Self:
        """The game stays if the new table is of the same kind."""
        if (rules.seats, rules.partnering) == (self.table.seats, self.table.partnering):
            return self.changed(**table_fields(rules))
        return self.at(rules, id=self.id, typed=self.typed)

    def with_game(self, contract: Contract | None) -> Self:
        if contract is None or not contract.has_sides:
            return self.changed(contract=contract.code if contract else None, declarer=None)
        declarer = self.declarer or 0
        if contract.called in self.cards(str(declarer)):
            # Nobody calls a card of his own.
            declarer = (declarer + 1) % self.table.seats
        return self.changed(contract=contract.code, declarer=declarer)


class HandCell(_CardsCell):
    """The learner's cards, and those that lie in the trick before his turn."""

    kind: Literal["hand"] = "hand"
    called_suit_led: bool = False

    @property
    def rooms(self) -> dict[str, int]:
        table = self.table
        is_picker = self.game and self.game.contract.definition.has_picker and not self.declarer
        bury = {BURY: table.blind_size} if is_picker else {}
        return {OWN: table.hand_size, TRICK: table.seats - 1, **bury}

    def seat_of(self, counted: int) -> int:
        """Cards in the trick say where he sits."""
        return ((len(self.cards(TRICK)) or self.seat) + counted) % self.table.seats


class TrickCell(_CardsCell):
    kind: Literal["trick"] = "trick"

    @property
    def rooms(self) -> dict[str, int]:
        return {TRICK: self.table.seats}


class DealCell(_CardsCell):
    """A record. A hand without cards is one that is not known."""

    kind: Literal["deal"] = "deal"
    talk: dict[str, Plain | list[Plain] | dict[str, Plain]] = {}
    """The record's other fields, such as its auction and its bury."""

    @model_validator(mode="after")
    def _talk_is_of_a_record(self) -> Self:
        is_known = self.talk.keys() <= Record.model_fields.keys()
        if not is_known or len(json.dumps(self.talk)) > _LONGEST_TALK:
            raise ValueError("not the fields of a record")
        return self

    @property
    def rooms(self) -> dict[str, int]:
        entry = Entry(self.table, {})
        return {place: entry.room(place) for place in entry.places}

    @property
    def record(self) -> dict[str, Any]:
        seats = self.table.seats
        declarer = None if self.declarer is None else self.seat_of(self.declarer)
        must_bury = self.game and self.game.contract.definition.has_picker and not self.talk
        fields = {
            **self.talk,
            **({"asking": declarer} if must_bury and self.text(str(self.declarer)) else {}),
            "rules": self.rules,
            "options": self.options or None,
            "hands": [self.text(str((at - self.seat) % seats)) or None for at in range(seats)],
            "blind": (self.table.has_blind and self.text(BLIND)) or None,
            "contract": self.contract,
            "declarer": declarer,
            "play": self.text(PLAY) or None,
        }
        return {name: value for name, value in fields.items() if value is not None}

    def restarted(self) -> Self:
        """Before any move. A game that comes about by an offer goes with its moves."""
        cell = self.changed(talk={}, typed={**self.typed, PLAY: ""})
        is_named = self.game and not self.game.contract.definition.is_offered
        return cell if is_named else cell.with_game(None)


CardsCell = HandCell | TrickCell | DealCell
Cell = Annotated[Note | Quiz | Question | CardsCell, Field(discriminator="kind")]


def table_fields(rules: Rules) -> dict[str, Any]:
    return {"rules": rules.preset, "options": changed_options(rules)}

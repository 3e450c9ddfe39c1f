"""The four kinds of cell in a lesson: say, ask, explore and drill."""

from collections.abc import Iterable, Mapping
from random import Random
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from schafkopf.cards import Cards
from schafkopf.rules.contracts import Contract
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course.terms import check_terms, check_unlinked
from schafkopf_tutor.learning.exercises.drills import deal_question
from schafkopf_tutor.learning.exercises.kinds import KINDS, AnyQuestion
from schafkopf_tutor.learning.exercises.misconceptions import check_misconceptions
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.situation import Setting
from schafkopf_tutor.shared.content.faults import clipped, invalid, suggestion
from schafkopf_tutor.shared.content.fields import (
    CardList,
    Content,
    ContractList,
    Id,
    Ids,
    Text,
)
from schafkopf_tutor.shared.scene import Row, faces

_TASKS = ("ask", "explore", "drill")
"""The keys that name a kind of question. A cell has at most one of them."""


class Display(Content):
    """A row of cards beneath the prose."""

    cards: CardList
    label: Text | None = None
    notes: Literal["points", "places", "none"] = "none"
    mark_trumps: bool = False
    small: bool = False

    def row(self, game: Game, words: Wording) -> Row:
        places = {card: str(place) for place, card in enumerate(self.cards, start=1)}
        points = {card: str(card.points) for card in self.cards}
        notes = {"places": places, "points": points}.get(self.notes)
        cards = faces(self.cards, game.order if self.mark_trumps else None, notes=notes)
        return Row(cards, self.label.worded(words) if self.label else "", small=self.small)


def _rows(value: Any) -> Any:
    """A single row needs no list, and one of bare cards no keys."""
    rows = value if isinstance(value, list | tuple) else [value]
    return [{"cards": row} if isinstance(row, str) else row for row in rows]


def _needs_a_deal(kind: type[Question]) -> bool:
    return "hands" in kind.model_fields and "hand" not in kind.model_fields


def _kind_named(data: dict[str, Any], role: str) -> str:
    if (kind := clipped(data[role])) not in KINDS:
        near = suggestion(kind, KINDS, Statement("content.kinds-listed"))
        raise invalid("unknown-kind", role, name=kind, known=near)
    return kind


class _BaseCell(Setting):
    role: ClassVar[str]
    """The key that makes a cell one of this kind."""

    id: Id
    title: Text | None = None
    say: Text | None = None
    show: Annotated[tuple[Display, ...], BeforeValidator(_rows)] = ()
    then: Text | None = None
    """Appears once the question is answered."""

    @classmethod
    def own_keys(cls) -> tuple[str, ...]:
        """Those that a file may write, apart from the role and the keys of a question."""
        keys = (key for key in cls.model_fields if key not in ("question", *_TASKS))
        return tuple(sorted(keys, key=lambda key: key in Setting.model_fields))

    @classmethod
    def _check_keys(cls, data: dict[str, Any], asked: Iterable[str] = ()) -> None:
        known = (*cls.own_keys(), *_TASKS, *asked)
        for key in data:
            if key not in known:
                raise invalid("unknown-key", key, name=clipped(key), known=suggestion(key, known))

    @model_validator(mode="after")
    def _can_be_shown(self) -> Self:
        self.check_deck(self.shown, "show")
        check_terms(self.say, "say")
        check_terms(self.then, "then")
        check_unlinked(self.title, "title")
        for display in self.show:
            check_unlinked(display.label, "show")
        return self

    @property
    def shown(self) -> Cards:
        return tuple(card for display in self.show for card in display.cards)

    @property
    def traps(self) -> tuple[str, ...]:
        """The misconceptions that its question or its drill is aimed at."""
        return ()

    @property
    def settings(self) -> list[Setting]:
        """Those under which fresh questions are dealt for it."""
        return [self._under(self.contract)]

    def _under(self, contract: Contract) -> Setting:
        return Setting(rules=self.rules, options=self.options, contract=contract)


class _ContractsCell(_BaseCell):
    contracts: ContractList = ()
    """To switch between while exploring, or to deal a drill's questions under."""

    @model_validator(mode="after")
    def _contracts_are_played(self) -> Self:
        for contract in self.contracts:
            self.check_played(contract, "contracts")
        return self

    @property
    def settings(self) -> list[Setting]:
        return [self._under(contract) for contract in self.contracts] or super().settings


class QuestionCell(_BaseCell):
    """A cell with one written question, whose keys stand among the cell's own."""

    question: AnyQuestion

    @classmethod
    def arranged(cls, data: dict[str, Any]) -> dict[str, Any]:
        kind = _kind_named(data, cls.role)
        asked = KINDS[kind].model_fields
        cls._check_keys(data, asked)
        cell = {key: data[key] for key in cls.own_keys() if key in data}
        question = {key: data[key] for key in data if key in asked}
        return {**cell, "question": {**question, "ask": kind}}

    @model_validator(mode="after")
    def _texts_are_plain(self) -> Self:
        for key, text in self.question.plain_texts():
            check_unlinked(text, key)
        return self

    @property
    def traps(self) -> tuple[str, ...]:
        return self.question.traps


class SayCell(_BaseCell):
    """Prose and cards, with nothing to answer."""

    role = "say"

    @classmethod
    def arranged(cls, data: dict[str, Any]) -> dict[str, Any]:
        cls._check_keys(data)
        return data

    @model_validator(mode="after")
    def _is_not_empty(self) -> Self:
        if not (self.say or self.show):
            raise invalid("missing-key", name="say")
        return self


class AskCell(QuestionCell):
    role = "ask"


class ExploreCell(QuestionCell, _ContractsCell):
    """The learner changes the question and watches its answer follow."""

    role = "explore"

    @classmethod
    def arranged(cls, data: dict[str, Any]) -> dict[str, Any]:
        kind = _kind_named(data, cls.role)
        if _needs_a_deal(KINDS[kind]):
            raise invalid("kind-cannot-be-explored", cls.role, name=kind)
        cell = super().arranged(data)
        # It would hold for the first hand only.
        cell["question"].pop("proof", None)
        return cell

    @model_validator(mode="after")
    def _can_be_explored(self) -> Self:
        if self.question.can_be_explored:
            return self
        if "hand" in type(self.question).model_fields and "hands" in self.question.written():
            raise invalid("cannot-be-explored", self.role)
        raise invalid("kind-cannot-be-explored", self.role, name=self.question.ask)


class DrillCell(_ContractsCell):
    """Freshly dealt questions of one kind, until `rounds` of them are solved."""

    role = "drill"

    drill: str
    exposes: Ids = ()
    rounds: Annotated[int, Field(ge=1, le=20)] = 3

    @classmethod
    def arranged(cls, data: dict[str, Any]) -> dict[str, Any]:
        _kind_named(data, cls.role)
        cls._check_keys(data)
        return data

    @model_validator(mode="after")
    def _misconceptions_exist(self) -> Self:
        check_misconceptions(self.exposes, "exposes")
        return self

    @property
    def traps(self) -> tuple[str, ...]:
        return self.exposes

    def deal(self, number: int, rng: Random) -> Question | None:
        """The misconceptions take turns, with one free deal among them."""
        traps = (*self.exposes, None)
        return deal_question(self.drill, self.settings, traps[number % len(traps)], rng)


def _tasks_in(data: Mapping[str, Any]) -> list[str]:
    return [key for key in _TASKS if data.get(key) is not None]


def _with_one_task(data: Any) -> Any:
    if isinstance(data, Mapping) and len(tasks := _tasks_in(data)) > 1:
        raise invalid("two-roles", tasks[1], first=tasks[0], second=tasks[1])
    return data


def _tag(cell: Any) -> str | None:
    """A tag becomes a step in the way to a fault, so it must not be a key of the file."""
    if isinstance(cell, Mapping):
        return f"{next(iter(_tasks_in(cell)), 'say')}-cell"
    return f"{cell.role}-cell" if isinstance(cell, _BaseCell) else None


Cell = Annotated[
    Annotated[SayCell, Tag("say-cell")]
    | Annotated[AskCell, Tag("ask-cell")]
    | Annotated[ExploreCell, Tag("explore-cell")]
    | Annotated[DrillCell, Tag("drill-cell")],
    Discriminator(_tag, custom_error_type="model_attributes_type"),
    BeforeValidator(_with_one_task),
]

"""The schema of a lesson file. ``docs/teachers/lessons.md`` describes it."""

from collections.abc import Mapping
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from schafkopf.cards import Cards
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course.subjects import check_teaches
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
    Name,
    Text,
)
from schafkopf_tutor.shared.content.files import ContentFile
from schafkopf_tutor.shared.scene import Row, faces

MAX_CELLS = 100
_ROLES = ("ask", "explore", "drill")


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


class Cell(Setting):
    id: Id
    title: Text | None = None
    say: Text | None = None
    show: Annotated[tuple[Display, ...], BeforeValidator(_rows)] = ()
    then: Text | None = None
    """Appears once the question is answered."""

    role: Literal["say", "ask", "explore", "drill"] = "say"
    question: AnyQuestion | None = None
    """Of an ask or explore cell. Its keys are written among the cell's own."""
    drill: str = ""
    exposes: Ids = ()
    rounds: Annotated[int, Field(ge=1, le=20)] = 3
    contracts: ContractList = ()
    """To switch between while exploring, or to deal a drill's questions under."""

    @classmethod
    def arranged(cls, data: dict[str, Any]) -> dict[str, Any]:
        roles = [role for role in _ROLES if role in data]
        if len(roles) > 1:
            raise invalid("two-roles", roles[1], first=roles[0], second=roles[1])
        role = roles[0] if roles else "say"
        kind = clipped(data[role]) if roles else ""
        if roles and kind not in KINDS:
            near = suggestion(kind, KINDS, Statement("content.kinds-listed"))
            raise invalid("unknown-kind", role, name=kind, known=near)
        if role == "explore" and _needs_a_deal(KINDS[kind]):
            raise invalid("kind-cannot-be-explored", role, name=kind)
        asked = KINDS[kind].model_fields if role in ("ask", "explore") else {}
        extras = {"drill": ("exposes", "rounds", "contracts"), "explore": ("contracts",)}
        own = (
            "id",
            "title",
            "say",
            "show",
            "then",
            *Setting.model_fields,
            *extras.get(role, ()),
        )
        known = (*own, *_ROLES, *asked)
        for key in data:
            if key not in known:
                raise invalid("unknown-key", key, name=clipped(key), known=suggestion(key, known))
        cell = {key: data[key] for key in data if key in (*own, "drill")}
        if asked:
            cell["question"] = {**{key: data[key] for key in data if key in asked}, "ask": kind}
            if role == "explore":
                # It would hold for the first hand only.
                cell["question"].pop("proof", None)
        return {**cell, "role": role}

    @model_validator(mode="after")
    def _is_usable(self) -> Self:
        if self.role == "say" and not (self.say or self.show):
            raise invalid("missing-key", name="say")
        if self.role == "explore" and self.question and not self.question.can_be_explored:
            if "hand" in type(self.question).model_fields and "hands" in self.question.written():
                raise invalid("cannot-be-explored", "explore")
            raise invalid("kind-cannot-be-explored", "explore", name=self.question.ask)
        check_misconceptions(self.exposes, "exposes")
        self.check_deck(self.shown, "show")
        for contract in self.contracts:
            self.check_played(contract, "contracts")
        return self

    @model_validator(mode="after")
    def _links_lead_somewhere(self) -> Self:
        check_terms(self.say, "say")
        check_terms(self.then, "then")
        check_unlinked(self.title, "title")
        check_unlinked(self.question.nudge if self.question else None, "nudge")
        for display in self.show:
            check_unlinked(display.label, "show")
        return self

    @property
    def shown(self) -> Cards:
        return tuple(card for display in self.show for card in display.cards)

    @property
    def traps(self) -> tuple[str, ...]:
        """The misconceptions that its question or its drill is aimed at."""
        return self.question.traps if self.question else self.exposes

    @property
    def settings(self) -> list[Setting]:
        """Those under which a drill deals."""
        return [
            Setting(rules=self.rules, options=self.options, contract=contract)
            for contract in self.contracts or (self.contract,)
        ]

    def deal(self, number: int, rng: Random) -> Question | None:
        """A drill's question. The misconceptions take turns, with one free deal among them."""
        traps = (*self.exposes, None)
        return deal_question(self.drill, self.settings, traps[number % len(traps)], rng)


class Lesson(ContentFile, Setting):
    title: Text
    summary: Text
    track: Name = "schafkopf"
    """The id of a shipped track, or the title of a teacher's own."""
    teaches: Ids = ()
    """The engine's rules, by their refusal's id, and the options that it teaches and exercises."""
    cover: CardList = ()
    """A few cards that stand for the lesson in the overview."""
    cells: Annotated[tuple[Cell, ...], Field(min_length=1, max_length=MAX_CELLS)]

    @classmethod
    def arranged(cls, data: dict[str, Any]) -> dict[str, Any]:
        data = super().arranged(data)
        setting = {key: data[key] for key in Setting.model_fields if key in data}
        # Checked here, or every cell would repeat the fault.
        Setting.model_validate(setting)
        if not isinstance(cells := data.get("cells"), list):
            return data
        cells = [{**setting, **cell} if isinstance(cell, Mapping) else cell for cell in cells]
        return {**data, "cells": cells}

    @model_validator(mode="after")
    def _ids_differ(self) -> Self:
        ids = [cell.id for cell in self.cells]
        for place, name in enumerate(ids):
            if name in ids[:place]:
                raise invalid("cell-id-taken", "cells", place, "id", name=name)
        return self

    @model_validator(mode="after")
    def _head_is_sound(self) -> Self:
        check_teaches(self.teaches)
        check_unlinked(self.title, "title")
        check_unlinked(self.summary, "summary")
        return self

    @property
    def exercises(self) -> int:
        return sum(cell.role == "ask" for cell in self.cells)

    @property
    def drills(self) -> tuple[Cell, ...]:
        return tuple(cell for cell in self.cells if cell.drill)

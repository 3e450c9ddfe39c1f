"""One puzzle, as its file describes it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from schafkopf.records.record import Record
from schafkopf.records.writing import write_record
from schafkopf.rules.deal import Deal
from schafkopf.rules.ruleset import Family
from schafkopf_tutor.content.faults import clipped, suggestion
from schafkopf_tutor.content.fields import Text, one_or_many
from schafkopf_tutor.content.files import ContentFile
from schafkopf_tutor.exercises.kinds import AnyQuestion
from schafkopf_tutor.exercises.kinds.position import InDeal
from schafkopf_tutor.puzzles.faults import unsound
from schafkopf_tutor.puzzles.origin import Origin

GameName = Literal["schafkopf", "sheepshead"]
Difficulty = Literal["easy", "medium", "hard"]

DEFAULT_GAME: GameName = "schafkopf"
THEMES: Mapping[str, str] = {
    "trump-order": "trump-order",
    "calling-a-sow": "calling-a-sow",
    "running-away": "running-away",
    "counting-runners": "counting-runners",
}
"""Each theme with the id of the lesson that teaches it. Their names are in ``theme.yaml``."""

_GAMES: Mapping[Family, GameName] = {Family.BAVARIAN: "schafkopf", Family.AMERICAN: "sheepshead"}


def _theme(name: str) -> str:
    if name not in THEMES:
        raise unsound("unknown-theme", name=clipped(name), known=suggestion(name, THEMES))
    return name


class Scenario(ContentFile):
    game: GameName
    kind: Literal["rule", "deduce"]
    themes: Annotated[
        tuple[Annotated[str, AfterValidator(_theme)], ...],
        BeforeValidator(one_or_many),
        Field(min_length=1),
    ]
    difficulty: Difficulty
    withdrawn: bool = False
    """No longer offered. The file stays, so that its id is never used again."""
    title: Text
    story: Text | None = None
    question: AnyQuestion
    origin: Origin | None = None
    idea: Text
    """Why the answer is what it is. The answer itself comes from the engine."""
    proof: dict[str, Any] | None = None
    """Reserved for a program's findings, where the answer is slow to compute."""

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        if (played := _GAMES[self.question.table.family]) != self.game:
            raise unsound("other-game", "game", played=played)
        _ = self.deal
        return self

    @property
    def theme(self) -> str:
        return self.themes[0]

    @cached_property
    def deal(self) -> Deal:
        """With all hands."""
        if isinstance(self.question, InDeal) and self.question.hands:
            if self.origin:
                raise unsound("two-deals", "origin")
            return self.question.deal
        if self.origin is None:
            raise unsound("needs-origin", "question")
        return self.origin.deal_behind(self.question)

    @property
    def record(self) -> Record:
        return write_record(self.deal, self.id)

"""One puzzle, as its file describes it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from schafkopf.records.record import Record
from schafkopf.records.writer import write_record
from schafkopf.rules.deal import Deal
from schafkopf.rules.ruleset import Family, Rules
from schafkopf_tutor.learning.exercises.kinds.basis.played_out import PlayedOut
from schafkopf_tutor.learning.exercises.kinds.basis.position import InDeal
from schafkopf_tutor.learning.puzzles.difficulty import Difficulty, difficulty_of
from schafkopf_tutor.learning.puzzles.kinds import PuzzleQuestion
from schafkopf_tutor.learning.puzzles.kinds.endgame import OpenEnding
from schafkopf_tutor.learning.puzzles.kinds.hidden import Hidden
from schafkopf_tutor.learning.puzzles.kinds.proved import ProvedQuestion
from schafkopf_tutor.learning.puzzles.origin import Origin
from schafkopf_tutor.learning.puzzles.schedule import Day
from schafkopf_tutor.learning.puzzles.themes import THEMES, GameName
from schafkopf_tutor.shared.content.faults import clipped, content_error, invalid, suggestion
from schafkopf_tutor.shared.content.fields import Text, one_or_many
from schafkopf_tutor.shared.content.files import ContentFile

PuzzleKind = Literal["rule", "deduce", "open", "hidden"]

DEFAULT_GAME: GameName = "schafkopf"
_GAMES: Mapping[Family, GameName] = {Family.BAVARIAN: "schafkopf", Family.AMERICAN: "sheepshead"}


def game_of(rules: Rules) -> GameName:
    return _GAMES[rules.family]


def _theme(name: str) -> str:
    if name not in THEMES:
        raise content_error(
            "scenario.unknown-theme", name=clipped(name), known=suggestion(name, THEMES)
        )
    return name


class Scenario(ContentFile):
    game: GameName
    kind: PuzzleKind
    themes: Annotated[
        tuple[Annotated[str, AfterValidator(_theme)], ...],
        BeforeValidator(one_or_many),
        Field(min_length=1),
    ]
    difficulty: Difficulty
    rating: Annotated[int, Field(ge=0, le=3000)] | None = None
    """A finer estimate, within the range of `difficulty`."""
    withdrawn: bool = False
    """No longer offered. The file stays, so that its id is never used again."""
    withdrawn_on: Day | None = None
    """With this, its link still opens, and it stays the puzzle of the days up to then."""
    title: Text | None = None
    story: Text | None = None
    question: PuzzleQuestion
    origin: Origin | None = None
    idea: Text | None = None
    """Why the answer is what it is. Without it, the question's facts or its trap say so."""

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        question = self.question
        if (played := game_of(question.table)) != self.game:
            raise content_error("scenario.other-game", "game", played=played)
        for kind, model in (("open", OpenEnding), ("hidden", Hidden)):
            if (self.kind == kind) != isinstance(question, model):
                raise content_error(
                    "scenario.other-kind", "kind", name=question.ask, kind=self.kind
                )
        if self.rating is not None and (due := difficulty_of(self.rating)) != self.difficulty:
            raise content_error("scenario.other-difficulty", "rating", due=due)
        if self.withdrawn_on and not self.withdrawn:
            raise invalid("missing-key", name="withdrawn")
        if not (self.idea or question.traps or isinstance(question, ProvedQuestion)):
            raise invalid("missing-key", name="idea")
        _ = self.deal
        return self

    @property
    def theme(self) -> str:
        return self.themes[0]

    @property
    def is_gone(self) -> bool:
        """Not even a link opens it."""
        return self.withdrawn and self.withdrawn_on is None

    @cached_property
    def deal(self) -> Deal | None:
        """With all hands. A question on the rules may do without."""
        question = self.question
        if isinstance(question, PlayedOut) or (isinstance(question, InDeal) and question.hands):
            if self.origin:
                raise content_error("scenario.two-deals", "origin")
            return question.deal
        if self.origin:
            return self.origin.deal_behind(self.question)
        if self.kind != "rule":
            raise content_error("scenario.needs-origin", "question")
        return None

    @property
    def record(self) -> Record | None:
        return write_record(self.deal, self.id) if self.deal else None

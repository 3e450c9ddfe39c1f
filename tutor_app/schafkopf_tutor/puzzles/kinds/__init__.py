"""The kinds of question that only puzzles ask."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from schafkopf_tutor.exercises.kinds import SharedKind
from schafkopf_tutor.exercises.question import Question
from schafkopf_tutor.puzzles.kinds.deductions import (
    FewestTrumps,
    MustHold,
    SureVoids,
    TrumpsLeft,
    WhoHolds,
)
from schafkopf_tutor.puzzles.kinds.hidden_moves import HiddenBury, HiddenCard, HiddenGame
from schafkopf_tutor.puzzles.kinds.open_ending import OpenEnding

if TYPE_CHECKING:
    _Kind = Question
else:
    _Deduction = WhoHolds | MustHold | SureVoids | FewestTrumps | TrumpsLeft
    _Kind = SharedKind | _Deduction | OpenEnding | HiddenCard | HiddenGame | HiddenBury
PuzzleQuestion = Annotated[_Kind, Field(discriminator="ask")]

"""The kinds of question that only puzzles ask."""

from typing import TYPE_CHECKING, Annotated

from pydantic import Field

from schafkopf_tutor.learning.exercises.kinds import SharedKind
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.puzzles.kinds.deductions import (
    FewestTrumps,
    MustHold,
    SureVoids,
    TrumpsLeft,
    WhoHolds,
)
from schafkopf_tutor.learning.puzzles.kinds.endgame import OpenEnding
from schafkopf_tutor.learning.puzzles.kinds.hidden_moves import HiddenBury, HiddenCard, HiddenGame

if TYPE_CHECKING:
    _Kind = Question
else:
    _Deduction = WhoHolds | MustHold | SureVoids | FewestTrumps | TrumpsLeft
    _Kind = SharedKind | _Deduction | OpenEnding | HiddenCard | HiddenGame | HiddenBury
PuzzleQuestion = Annotated[_Kind, Field(discriminator="ask")]

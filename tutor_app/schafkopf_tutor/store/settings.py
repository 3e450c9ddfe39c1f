"""What a learner has chosen. None follows the browser, or the table's custom."""

from typing import Literal

from pydantic import BaseModel, ConfigDict

from schafkopf.cards import Pattern
from schafkopf.coach import Strength
from schafkopf.text.catalogue import Language

Pace = Literal["slow", "normal", "fast"]


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="allow")

    language: Language | None = None
    deck: Pattern | None = None
    pace: Pace = "normal"
    always_hint: bool = False
    guard: bool = False
    bots: Strength = Strength.NORMAL

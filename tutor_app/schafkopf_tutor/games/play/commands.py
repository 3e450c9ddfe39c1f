"""What the buttons around a deal ask for."""

from dataclasses import dataclass
from enum import Enum

from schafkopf.rules.actions import Action, action_code
from schafkopf.rules.contracts import Level


class Button(Enum):
    """The commands that carry no value."""

    UNDO = "undo"
    NEXT = "next"
    AGAIN = "again"
    STEP = "step"
    TRICK = "trick"
    CLOSE_LEVEL = "close-level"
    PEEK = "peek"
    NO_PEEK = "no-peek"

    HINT = "hint"
    THINK_AGAIN = "think-again"
    ANYWAY = "anyway"
    EXAMPLE = "example"
    WRONG_LINE = "wrong-line"
    RIGHT_LINE = "right-line"
    CLOSE_EXAMPLE = "close-example"

    COUNT = "count"
    REVIEW = "review"
    NEW_MATCH = "new-match"

    EARLIER = "earlier"
    BACK = "back"
    FORWARD = "forward"
    LATER = "later"
    RETRY = "retry"

    @property
    def id(self) -> str:
        return self.value


@dataclass(frozen=True)
class MakeMove:
    action: Action

    @property
    def id(self) -> str:
        return action_code(self.action)


@dataclass(frozen=True)
class OpenLevel:
    """Offers the suits in which this rank can be played."""

    level: Level

    @property
    def id(self) -> str:
        return f"level:{self.level.code}"


@dataclass(frozen=True)
class NameMussSeat:
    """Says who held the Eichel Ober, in a deal that is entered from memory."""

    seat: int

    @property
    def id(self) -> str:
        return f"muss-seat:{self.seat}"


@dataclass(frozen=True)
class ShowThought:
    index_seen: int
    """Which of the moves that the learner saw."""

    @property
    def id(self) -> str:
        return f"think:{self.index_seen}"


@dataclass(frozen=True)
class WhyNot:
    action: Action

    @property
    def id(self) -> str:
        return f"why-not:{action_code(self.action)}"


@dataclass(frozen=True)
class OpenLesson:
    lesson_id: str

    @property
    def id(self) -> str:
        return f"lesson:{self.lesson_id}"

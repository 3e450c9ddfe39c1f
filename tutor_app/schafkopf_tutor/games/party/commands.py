"""What the buttons of a party ask for, beyond those of every sitting."""

from dataclasses import dataclass
from enum import Enum


class Signal(Enum):
    """The commands that carry no value."""

    GO_ON = "go-on"
    MOMENT = "moment"
    BACK = "come-back"
    ALLOW_UNDO = "allow-undo"
    REFUSE_UNDO = "refuse-undo"
    WALK = "walk"
    LEAVE_WALK = "leave-walk"
    RESULTS = "results"

    @property
    def id(self) -> str:
        return self.value


@dataclass(frozen=True)
class StandIn:
    """Lets a bot play for one who keeps the others waiting."""

    player: int

    @property
    def id(self) -> str:
        return f"stand-in:{self.player}"


@dataclass(frozen=True)
class AnswerWatcher:
    watcher: int
    is_allowed: bool

    @property
    def id(self) -> str:
        return "show-cards" if self.is_allowed else "hide-cards"


@dataclass(frozen=True)
class WalkTo:
    """Names the step, so that two who tap at once move on by one."""

    step: int
    id: str

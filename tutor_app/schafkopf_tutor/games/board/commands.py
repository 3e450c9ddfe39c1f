"""What the buttons of the board ask for."""

from dataclasses import dataclass
from enum import Enum

from schafkopf.rules.actions import Move, action_code


class Tool(Enum):
    START = "start"
    BACK = "back"
    FORWARD = "forward"
    END = "end"

    CARDS = "cards"
    GAME = "game"
    DONE = "done"
    UNDO = "undo"
    REDEAL = "redeal"
    PASS_OUT = "pass-out"
    REOPEN = "reopen"

    PRUNE = "prune"
    PROMOTE = "promote"

    @property
    def id(self) -> str:
        return self.value


@dataclass(frozen=True)
class Interject:
    """A Kontra or an offer, by a player who need not be the one to move."""

    move: Move

    @property
    def id(self) -> str:
        return f"{self.move.seat}:{action_code(self.move.action)}"


@dataclass(frozen=True)
class ChooseDeclarer:
    seat: int

    @property
    def id(self) -> str:
        return f"declarer:{self.seat}"

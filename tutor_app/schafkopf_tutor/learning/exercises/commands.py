"""What the buttons around a question ask for."""

from enum import Enum


class Tool(Enum):
    HINT = "hint"
    REVEAL = "reveal"
    AGAIN = "again"
    NEXT = "next"
    RESET = "reset"
    UNSURE = "unsure"

    @property
    def id(self) -> str:
        return self.value

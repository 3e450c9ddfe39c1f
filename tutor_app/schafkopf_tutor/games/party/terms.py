"""What is fixed when a party is opened, and the limits that hold for all parties."""

from datetime import timedelta
from functools import cached_property
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import Aids

MOST_OF_A_HOST = 10
MOST_OF_A_SERVER = 1000
MOST_WATCHERS = 8
LONGEST_NAME = 16
CODE_LENGTH = 8
KEPT_IDLE = timedelta(days=30)

ROUND = timedelta(seconds=8)
"""To answer in a silent round, once the felt has shown the moves before it."""
PER_MOVE = timedelta(seconds=1)
PATIENCE = timedelta(seconds=45)
"""How long one person can keep the others waiting."""


class Terms(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    agreement: Agreement
    aids: Aids
    secret: str
    """Keeps the party's topics from being guessed. It never leaves the server."""
    records: tuple[dict[str, Any], ...] = ()
    """The fixed deals of a duplicate round, in which the seats are fixed too."""
    topic: str = ""
    """For a duplicate round: what is published when a deal ends."""
    back: str = ""
    """For a duplicate round: the address of the page with its results."""

    @property
    def is_duplicate(self) -> bool:
        return bool(self.records)

    @cached_property
    def setups(self) -> tuple[Setup, ...]:
        return tuple(load_deal(parse_record(record)).setup for record in self.records)

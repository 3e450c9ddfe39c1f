"""One of the learner's stored deals, whether played here or brought from elsewhere."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from pydantic import BaseModel, ConfigDict

from schafkopf.rules.deal import Deal
from schafkopf_tutor.play.played import PlayedDeal
from schafkopf_tutor.progress.games import DealKey, Games

BROUGHT = "brought"


class Origin(BaseModel):
    """What a review needs of a sitting's plan. It is the whole plan of a brought deal."""

    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    mode: str
    seat: int = 0
    watch: bool = False


@dataclass(frozen=True)
class StoredDeal:
    key: DealKey
    origin: Origin
    played: PlayedDeal

    @property
    def deal(self) -> Deal:
        return self.played.deal

    @property
    def seat(self) -> int:
        """The deal passes to the left, so each one finds the learner a seat earlier."""
        return (self.origin.seat - self.key.number) % self.deal.rules.seats


def load_stored(games: Games, key: DealKey) -> StoredDeal | None:
    saved = games.deal(key)
    if saved is None:
        return None
    return StoredDeal(key, Origin.model_validate(saved.plan), PlayedDeal.from_json(saved.data))


def store_brought(games: Games, deal: Deal, seat: int, now: datetime) -> DealKey:
    """The same deal and seat are stored once. Raises `RuleError` if that hand is not known."""
    deal.view(seat)
    plan = Origin(mode=BROUGHT, seat=seat).model_dump(exclude={"watch"})
    data = PlayedDeal(deal, (None,) * len(deal.moves)).to_json()
    return games.find(plan, data) or DealKey(games.start(plan, data, now), 0)

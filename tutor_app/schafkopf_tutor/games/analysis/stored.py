"""One of the learner's stored deals, whether played here or brought from elsewhere."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from schafkopf.coach.review import Review, filled_in, first_choice, review
from schafkopf.rules.deal import Deal
from schafkopf_tutor.games.imports.source import Source
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.shared.search_pool import assessed
from schafkopf_tutor.store.brought import bring
from schafkopf_tutor.store.games import DealKey, Games, Json


@dataclass(frozen=True)
class StoredDeal:
    key: DealKey
    agreement: Agreement
    played: PlayedDeal
    data: Json
    """As stored, to notice when the deal has changed since."""
    saved_at: datetime

    @property
    def deal(self) -> Deal:
        return self.played.deal

    @property
    def seat(self) -> int:
        """The deal passes to the left, so each one finds the learner a seat earlier."""
        return (self.agreement.seat - self.key.number) % self.deal.rules.seats

    @property
    def source(self) -> Source | None:
        """Only a deal from a log has one."""
        return Source.from_json(self.data["source"]) if "source" in self.data else None

    @property
    def names(self) -> tuple[str, ...]:
        """By seat. Only a deal that was played with other people has them."""
        names = self.data.get("names")
        is_whole = isinstance(names, list) and len(names) == self.deal.rules.seats
        return tuple(map(str, names or ())) if is_whole else ()

    @property
    def manner(self) -> str:
        """How it was played. The statistics keep the manners apart."""
        if self.agreement.mode == "brought":
            return "brought"
        return "watched" if self.agreement.watch else "helped" if self.played.help else "unaided"

    @property
    def can_be_reviewed(self) -> bool:
        """A deal that is still being played here cannot, for a review shows all cards."""
        return self.deal.is_over or self.agreement.mode == "brought"

    def review(self, on_progress: Callable[[float], object] | None = None) -> Review:
        """With the assessments of the hints at the table, so that the two never disagree."""
        since = None if self.agreement.mode == "brought" else self.played.set_up
        found = review(
            self.deal, self.seat, since=since, on_progress=on_progress, assessor=assessed
        )
        if self.agreement.mode != "party":
            return found
        # A bot may have stood in for him.
        own = {n: it for n, it in found.turns.items() if self.played.is_by_person(n, self.seat)}
        return found if len(own) == len(found.turns) else replace(found, turns=own, loose=None)


def load_stored(games: Games, key: DealKey) -> StoredDeal | None:
    """None if there is no such deal, or it is off the list of games."""
    saved = games.deal(key)
    if saved is None or "hidden" in saved.data:
        return None
    agreement, played = Agreement.model_validate(saved.plan), PlayedDeal.from_json(saved.data)
    if agreement.mode == "brought":
        played = _as_brought(filled_in(played.deal))
    return StoredDeal(key, agreement, played, saved.data, saved.at)


def store_brought(
    games: Games,
    deal: Deal,
    seat: int,
    now: datetime,
    is_from_memory: bool = False,
    source: Source | None = None,
) -> DealKey:
    """The same deal and seat are stored once. Raises `RuleError` if that hand is not known."""
    deal.view(seat)
    agreement = Agreement.at("brought", deal.rules, "", seat=seat).model_dump(mode="json")
    data = _as_brought(deal).to_json() | ({"source": source.to_json()} if source else {})
    return bring(games, agreement, data, now, is_correction=is_from_memory)


def _as_brought(deal: Deal) -> PlayedDeal:
    return PlayedDeal(deal, (None,) * len(deal.moves), set_up=first_choice(deal))

"""A party as it stands: its members, its game, and what it is waiting for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from typing import Any

from pydantic import AwareDatetime, BaseModel, ConfigDict

from schafkopf_tutor.games.party.terms import PATIENCE, Terms
from schafkopf_tutor.games.play.played import Help
from schafkopf_tutor.games.play.sitting import Sight, Sitting
from schafkopf_tutor.shared.i18n import BOT_NAMES, STAND_IN
from schafkopf_tutor.store.parties import party_topic


class Member(BaseModel):
    """One who sits at the party's game, or watches it."""

    model_config = ConfigDict(frozen=True)

    name: str
    player: int | None = None
    """His number on the score sheet; None for a watcher."""
    next_player: int | None = None
    """The seat that he gets with the next deal. Any sooner, anybody could peek at a bot's cards."""
    is_away: bool = False
    is_ready: bool = False
    agrees_to_undo: bool = False
    help: frozenset[Help] = frozenset()
    sitting: int | None = None
    """The id of his own copy of the finished deal."""

    asks: int | None = None
    """The player whose cards he would like to see."""
    watches: int | None = None
    has_seen: int | None = None
    """Nobody sees two hands of one deal."""
    refused_by: frozenset[int] = frozenset()


class Wait(BaseModel):
    """What has happened since the last move that all have seen."""

    model_config = ConfigDict(frozen=True)

    since: AwareDatetime
    round_time: timedelta = timedelta()
    is_extended: bool = False
    undo_by: int | None = None
    """The player who asks to take a move back."""
    is_undo_refused: bool = False
    step: int | None = None
    """How far the members have gone through the finished deal together."""


@dataclass(frozen=True)
class Party:
    code: str
    host: int
    terms: Terms
    wait: Wait
    members: Mapping[int, Member]
    """By learner."""
    game: Sitting | None = None
    """None until the host deals."""
    records: tuple[dict[str, Any], ...] = ()
    """Of the match's earlier deals."""
    revision: int = 0
    is_open: bool = True
    """New people may join. Without accounts, nothing else keeps a person out."""

    @property
    def seats(self) -> int:
        return self.terms.agreement.rules.seats

    @property
    def topic(self) -> str:
        return party_topic(self.terms.secret)

    def topic_of(self, learner: int) -> str:
        """For what only his own tabs may notice."""
        return f"{self.topic}/{learner}"

    def admits(self, learner: int) -> bool:
        return self.is_open or learner in (self.host, *self.members)

    def holder(self, player: int) -> Member | None:
        return next((it for it in self.members.values() if it.player == player), None)

    @property
    def free_players(self) -> list[int]:
        taken = {number for it in self.members.values() for number in (it.player, it.next_player)}
        return [player for player in range(self.seats) if player not in taken]

    @property
    def present(self) -> dict[int, Member]:
        """Those who make their own moves, by player."""
        seated = self.members.values()
        return {it.player: it for it in seated if it.player is not None and not it.is_away}

    @property
    def deciders(self) -> list[Member]:
        """Who must be ready for the next deal."""
        newcomers = [it for it in self.members.values() if it.next_player is not None]
        return list(self.present.values()) or newcomers

    @property
    def names(self) -> tuple[str, ...]:
        """By player. A bot keeps its usual name unless a person has it."""
        holders = [self.holder(player) for player in range(self.seats)]
        taken = {it.name.casefold() for it in holders if it}
        usual = (STAND_IN, *BOT_NAMES)
        kept = {n: usual[n] for n, it in enumerate(holders) if not it}
        kept = {n: name for n, name in kept.items() if name.casefold() not in taken}
        spare = (it for it in usual if it.casefold() not in taken and it not in kept.values())
        return tuple(it.name if it else kept.get(n) or next(spare) for n, it in enumerate(holders))

    @property
    def names_by_seat(self) -> tuple[str, ...]:
        assert self.game is not None
        seat_of, names = self.game.earlier.seat_of, self.names
        return tuple(names[player] for player in sorted(range(self.seats), key=seat_of))

    @property
    def round_ends(self) -> datetime | None:
        """One person alone keeps nobody waiting, and may take his time."""
        game = self.game
        is_timed = game is not None and game.sealed is not None and len(game.people) > 1
        return self.wait.since + self.wait.round_time if is_timed else None

    @property
    def awaited(self) -> list[int]:
        """The players of whom all know that the game waits for them."""
        game = self.game
        if game is None or self.round_ends:
            return []
        if not game.deal.is_over:
            return sorted(game.awaited)
        return [player for player, member in sorted(self.present.items()) if not member.is_ready]

    @property
    def patience_ends(self) -> datetime:
        return self.wait.since + PATIENCE

    def sitting_of(self, learner: int) -> Sitting:
        """The game as that member may see it."""
        game, member = self.game, self.members[learner]
        assert game is not None
        if member.player is not None:
            played = replace(game.current, help=member.help)
            return replace(game, current=played, player=member.player)
        if member.watches is not None and self.holder(member.watches):
            return replace(game, player=member.watches, sight=Sight.WATCHED)
        return replace(game, player=member.next_player or 0, sight=Sight.PUBLIC)

    def with_member(self, learner: int, **changes: Any) -> "Party":
        member = self.members[learner].model_copy(update=changes)
        return replace(self, members={**self.members, learner: member})

    def with_all_members(self, **changes: Any) -> "Party":
        members = {id: member.model_copy(update=changes) for id, member in self.members.items()}
        return replace(self, members=members)

    def with_wait(self, **changes: Any) -> "Party":
        return replace(self, wait=self.wait.model_copy(update=changes))

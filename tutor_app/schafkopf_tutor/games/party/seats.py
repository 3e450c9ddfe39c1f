"""Coming, going and watching. Each function gives the changed party, or a refusal."""

from dataclasses import replace
from datetime import datetime

from schafkopf_tutor.games.party.party import Member, Party
from schafkopf_tutor.games.party.terms import LONGEST_NAME, MOST_WATCHERS
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.store.names import one_line

_YOU = ("you", "du")


def join(party: Party, learner: int, typed_name: str, wants_seat: bool) -> Party:
    if learner in party.members:
        return party
    if party.terms.is_duplicate:
        raise RefusedError("party.closed-round")
    if not party.admits(learner):
        raise RefusedError("party.locked")
    if not wants_seat:
        _check_room_to_watch(party)
    member = Member(name=_free_name(party, typed_name))
    party = replace(party, members={**party.members, learner: member})
    if not wants_seat:
        return party
    if not party.free_players:
        raise RefusedError("party.full", seats=party.seats)
    return sit(party, learner, party.free_players[0])


def sit(party: Party, learner: int, player: int) -> Party:
    """Once the cards are dealt, only a watcher can take a seat, and only with the next deal."""
    if player not in party.free_players:
        raise RefusedError("party.seat-taken")
    if party.game is None:
        return party.with_member(learner, player=player)
    if party.members[learner].player is not None:
        return party
    # What its last holder allowed does not bind him.
    for id, member in party.members.items():
        if player in (member.watches, member.asks):
            party = party.with_member(id, watches=None, asks=None)
    return party.with_member(learner, next_player=player)


def stand_up(party: Party, learner: int) -> Party:
    """Before the first deal, to watch instead."""
    if party.game is not None:
        return party
    _check_room_to_watch(party)
    return party.with_member(learner, player=None)


def leave(party: Party, learner: int) -> Party:
    """A bot takes the seat."""
    return replace(party, members={id: it for id, it in party.members.items() if id != learner})


def set_open(party: Party, is_open: bool) -> Party:
    return replace(party, is_open=is_open)


def replace_by_bot(party: Party, player: int, now: datetime) -> Party:
    """Until he is back. Only one who has kept the others waiting can be replaced."""
    if now < party.patience_ends or player not in party.awaited:
        return party
    learner = next(id for id, member in party.members.items() if member.player == player)
    return party.with_member(learner, is_away=True)


def may_ask(party: Party, learner: int) -> list[int]:
    """The players whose cards that member may ask to see."""
    member = party.members[learner]
    if member.player is not None or member.asks in party.present:
        return []
    barred = {member.watches, *member.refused_by}
    return [
        it for it in sorted(party.present) if member.has_seen in (None, it) and it not in barred
    ]


def ask_to_watch(party: Party, learner: int, player: int) -> Party:
    return party.with_member(learner, asks=player) if player in may_ask(party, learner) else party


def answer_watcher(party: Party, player: int, watcher: int, is_allowed: bool) -> Party:
    """To a request, or to take a permission back."""
    member = party.members.get(watcher)
    if member is None or player not in (member.asks, member.watches):
        return party
    if is_allowed:
        return party.with_member(watcher, asks=None, watches=player, has_seen=player)
    refused_by = member.refused_by | {player}
    return party.with_member(watcher, asks=None, watches=None, refused_by=refused_by)


def _check_room_to_watch(party: Party) -> None:
    members = party.members.values()
    if sum(it.player is None and it.next_player is None for it in members) >= MOST_WATCHERS:
        raise RefusedError("party.too-many-watchers", most=MOST_WATCHERS)


def _free_name(party: Party, typed: str) -> str:
    if not (name := one_line(typed)):
        raise RefusedError("party.name-empty")
    if len(name) > LONGEST_NAME:
        raise RefusedError("party.name-too-long", most=LONGEST_NAME)
    if name.casefold() in _YOU:
        raise RefusedError("party.name-is-you")
    if name.casefold() in (it.name.casefold() for it in party.members.values()):
        raise RefusedError("party.name-taken", name=name)
    return name

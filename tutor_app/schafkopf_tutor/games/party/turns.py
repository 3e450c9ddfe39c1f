"""How a party's game moves on: by a member's move, by everybody's consent, or by the clock."""

from dataclasses import replace
from datetime import datetime, timedelta
from random import Random

from schafkopf.records.writer import write_record
from schafkopf.rules.deal import ONLOOKER
from schafkopf_tutor.games.party.party import Party, Wait
from schafkopf_tutor.games.party.terms import PATIENCE, PER_MOVE, ROUND
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.games.play.sitting import LEARNER, Sitting, deal_for, empty_match

_UNNOTICED = timedelta(seconds=5)
"""A round that is so long overdue had no page open, as in a restart, and begins again."""


def start(party: Party, rng: Random) -> Party:
    return party if party.game else _new_match(party, rng)


def with_sitting(party: Party, learner: int, sitting: Sitting) -> Party:
    """After that member has moved, or taken help, in what `Party.sitting_of` gave him."""
    game = replace(sitting, current=replace(sitting.current, help=frozenset()), player=LEARNER)
    return replace(party.with_member(learner, help=sitting.current.help), game=game)


def bots_move(party: Party) -> Party:
    game = party.game
    return replace(party, game=game.bot_step()) if game and game.is_bots_turn else party


def may_ask_undo(party: Party, learner: int) -> bool:
    wait = party.wait
    is_open = wait.undo_by not in party.present and not wait.is_undo_refused
    return is_open and not party.members[learner].is_away and party.sitting_of(learner).can_undo


def ask_undo(party: Party, learner: int) -> Party:
    if not may_ask_undo(party, learner):
        return party
    party = party.with_all_members(agrees_to_undo=False).with_member(learner, agrees_to_undo=True)
    return party.with_wait(undo_by=party.members[learner].player)


def answer_undo(party: Party, learner: int, agrees: bool) -> Party:
    if party.wait.undo_by is None:
        return party
    if agrees:
        return party.with_member(learner, agrees_to_undo=True)
    return party.with_wait(undo_by=None, is_undo_refused=True)


def extend_round(party: Party) -> Party:
    return party.with_wait(round_time=PATIENCE, is_extended=True) if party.round_ends else party


def settled(before: Party, party: Party, now: datetime, rng: Random) -> Party:
    """`party` with all that follows from the change that made it out of `before`."""
    if party.game is None:
        return party
    game = replace(party.game, people=frozenset(party.present))
    if _position(before.game) == _position(game):
        if before.round_ends and now >= before.round_ends + _UNNOTICED:
            party = party.with_wait(since=now)
        elif before.round_ends and now >= before.round_ends:
            game = game.close_round()
        party = _undone_if_agreed(replace(party, game=game))
    else:
        party = replace(party, game=game)
    party = _dealt_if_ready(party, rng)
    assert party.game is not None
    game = party.game.answered()
    party = replace(party, game=game)
    if _position(before.game) == _position(game):
        return party
    is_same_deal = before.game is not None and before.game.deal.setup == game.deal.setup
    to_show = _shown(game) - (_shown(before.game) if before.game and is_same_deal else 0)
    return replace(party, wait=Wait(since=now, round_time=ROUND + max(to_show, 0) * PER_MOVE))


def _position(game: Sitting | None) -> object:
    return game and (game.deal.setup, game.deal.moves, game.sealed is None)


def _shown(game: Sitting) -> int:
    return len(game.current.seen_moves(ONLOOKER))


def _undone_if_agreed(party: Party) -> Party:
    asker, present = party.wait.undo_by, party.present
    if asker not in present or not all(it.agrees_to_undo for it in present.values()):
        return party
    learner = next(id for id, member in party.members.items() if member.player == asker)
    return with_sitting(party, learner, party.sitting_of(learner).undo())


def _dealt_if_ready(party: Party, rng: Random) -> Party:
    game, deciders = party.game, party.deciders
    assert game is not None
    if deciders and not party.present:
        # A newcomer would wait for ever at a deal that everybody has left.
        while not game.deal.is_over:
            game = game.bot_step()
    is_wanted = game.deal.is_over and deciders and all(it.is_ready for it in deciders)
    if not is_wanted or (party.terms.is_duplicate and game.is_finished):
        return replace(party, game=game)
    party = _for_next_deal(party)
    if game.is_finished:
        return _new_match(party, rng)
    records = (*party.records, write_record(game.deal).to_json())
    game = replace(game, people=frozenset(party.present))
    return replace(party, game=game.next_deal(rng), records=records)


def _for_next_deal(party: Party) -> Party:
    party = party.with_all_members(
        is_ready=False, help=frozenset(), sitting=None, refused_by=frozenset()
    )
    for learner, member in party.members.items():
        if member.next_player is None:
            party = party.with_member(learner, has_seen=member.watches)
        else:
            seated = {"player": member.next_player, "next_player": None}
            party = party.with_member(learner, **seated, asks=None, watches=None, has_seen=None)
    return party


def _new_match(party: Party, rng: Random) -> Party:
    terms = party.terms
    match = empty_match(terms.agreement)
    played = PlayedDeal.start(deal_for(terms.agreement, match, rng, terms.setups))
    people = frozenset(party.present)
    game = Sitting(terms.agreement, played, match, people, terms.aids, terms.setups)
    return replace(party, game=game.dealt(), records=())

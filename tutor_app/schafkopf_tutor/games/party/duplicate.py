"""Parties that all play the same deals from the same seats, so that results can be compared."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from random import SystemRandom
from typing import NamedTuple

from schafkopf.coach import Strength, advise
from schafkopf.records.writer import write_record
from schafkopf.rules.deal import Deal
from schafkopf.rules.ruleset import Rules
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.party import turns
from schafkopf_tutor.games.party.parties import Parties, find_party, new_secret
from schafkopf_tutor.games.party.party import Member, Party
from schafkopf_tutor.games.party.saved import earlier_deals
from schafkopf_tutor.games.party.terms import Terms
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import Aids
from schafkopf_tutor.store.database import Database

_BOTS = Strength.NORMAL
"""They follow rules of thumb, so they act alike in every party."""


class PartyDeals(NamedTuple):
    deals: tuple[Deal, ...]
    """The finished ones, in order."""
    names: tuple[str | None, ...]
    """By player; None for a bot."""
    is_over: bool


def open_duplicate(
    database: Database,
    host: int,
    rules: Rules,
    table_name: str,
    setups: Sequence[Setup],
    people: Sequence[tuple[int, str] | None],
    now: datetime,
    *,
    hints: bool,
    topic: str,
    back: str,
) -> str:
    """The code of a party that has begun, and that nobody else can join or watch.

    `people` has the learner and the name of each player, or None for a bot. Player 0 is forehand
    first. Raises `RefusedError` if the server has too many parties.
    """
    terms = Terms(
        agreement=Agreement.at("party", rules, table_name, bots=_BOTS),
        aids=Aids(hints=hints, guard=hints, undo=False),
        secret=new_secret(),
        # With its seed, the deal could be looked at under Practice.
        records=tuple(write_record(Deal.start(replace(it, seed=None))).to_json() for it in setups),
        topic=topic,
        back=back,
    )
    members = {it[0]: Member(name=it[1], player=player) for player, it in enumerate(people) if it}
    parties = Parties(database, lambda: now, SystemRandom())

    def begin(party: Party) -> Party:
        return turns.start(replace(party, members=members), parties.rng)

    return parties.open(host, terms, begin).code


def duplicate_result(database: Database, code: str) -> PartyDeals | None:
    party = find_party(database, code)
    if party is None or party.game is None:
        return None
    last = [party.game.deal] if party.game.deal.is_over else []
    holders = map(party.holder, range(party.seats))
    names = tuple(it.name if it else None for it in holders)
    return PartyDeals((*earlier_deals(party), *last), names, party.game.is_finished)


def bots_play(setup: Setup) -> Deal:
    """The deal as it goes if the bots of a duplicate round hold every seat."""
    deal = Deal.start(setup)
    while deal.to_move is not None:
        deal = deal.apply(advise(deal.view(deal.to_move), _BOTS).action)
    return deal

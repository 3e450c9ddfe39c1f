"""A party as JSON, and the copy of a finished deal that each of its players keeps."""

import json
from dataclasses import replace
from functools import lru_cache

from schafkopf.records.record import parse_record
from schafkopf.records.replay import load_deal
from schafkopf.rules.actions import action_code, parse_action
from schafkopf.rules.deal import Deal
from schafkopf_tutor.games.party.party import Member, Party, Wait
from schafkopf_tutor.games.party.terms import Terms
from schafkopf_tutor.games.play.played import PlayedDeal
from schafkopf_tutor.games.play.sitting import Sitting, empty_match
from schafkopf_tutor.store.games import Json
from schafkopf_tutor.store.parties import SavedParty

_KEPT_DEALS = 1024


def state_json(party: Party) -> Json:
    game = party.game
    sealed = game.sealed if game else None
    return {
        "version": 1,
        "wait": party.wait.model_dump(mode="json"),
        "deal": game.current.to_json() if game else None,
        "sealed": None if sealed is None else {n: action_code(it) for n, it in sealed.items()},
        "earlier": party.records,
        "is_open": party.is_open,
    }


def read_saved(code: str, saved: SavedParty) -> Party:
    terms, state = Terms.model_validate(saved.terms), saved.state
    members = {id: Member.model_validate(data) for id, data in saved.members.items()}
    wait, records = Wait.model_validate(state["wait"]), tuple(state["earlier"])
    is_open = state["is_open"]
    party = Party(code, saved.host, terms, wait, members, None, records, saved.revision, is_open)
    if state["deal"] is None:
        return party
    match = empty_match(terms.agreement)
    for deal in earlier_deals(party):
        match = match.after(deal)
    played, people = PlayedDeal.from_json(state["deal"]), frozenset(party.present)
    game = Sitting(terms.agreement, played, match, people, terms.aids, terms.setups)
    if state["sealed"] is not None:
        sealed = {int(seat): parse_action(it) for seat, it in state["sealed"].items()}
        game = replace(game, sealed=sealed)
    return replace(party, game=game)


def earlier_deals(party: Party) -> list[Deal]:
    return [_replayed(json.dumps(record)) for record in party.records]


def own_copy(party: Party, learner: int) -> tuple[Json, Json] | None:
    """The plan and the deal of a sitting of his own. None if he has made no move himself."""
    if party.members[learner].player is None:
        return None
    sitting = party.sitting_of(learner)
    played, seat = sitting.current, sitting.seat
    if not any(played.is_by_person(number, seat) for number in played.seen_moves(seat)):
        return None
    plan = sitting.agreement.model_copy(update={"seat": seat}).model_dump(mode="json")
    return plan, played.to_json() | {"party": party.code, "names": party.names_by_seat}


@lru_cache(maxsize=_KEPT_DEALS)
def _replayed(record: str) -> Deal:
    """Each process reads a party again after every move that another has saved."""
    return load_deal(parse_record(json.loads(record)))

"""From a moment in a deal to the fields of a question about it."""

from dataclasses import replace
from random import Random
from typing import Any

from schafkopf.maxims import advise
from schafkopf.rules.actions import Action, Announce, Phase
from schafkopf.rules.contracts import Contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.dealing import Assignment, shuffle
from schafkopf.rules.game import Game
from schafkopf_tutor.content.fields import ANY_SAUSPIEL
from schafkopf_tutor.exercises.picking import deal_fields


def by_thumb(deal: Deal) -> Deal:
    """After the move of the rules of thumb."""
    assert deal.to_move is not None
    return deal.apply(advise(deal.view(deal.to_move)).action)


def bots_position(game: Game, cards: int, rng: Random) -> dict[str, Any]:
    """A fresh deal after so many `cards`, declared by the hand with most trumps. May be empty."""
    setup = shuffle(game.rules, rng.getrandbits(32))
    trumps = [sum(map(game.order.is_trump, hand or ())) for hand in setup.hands]
    deal = Deal.start(replace(setup, assignment=Assignment(trumps.index(max(trumps)))))
    if game.rules.ladder:
        calls = [it for it in deal.legal_actions() if _is_call_for(it, game.contract)]
        if not calls:
            return {}
        deal = deal.apply(rng.choice(calls))
    while len(deal.played) < cards:
        deal = by_thumb(deal)
    return position_fields(deal)


def _is_call_for(action: Action, wanted: Contract) -> bool:
    if not isinstance(action, Announce):
        return False
    return bool(action.contract.called) if wanted == ANY_SAUSPIEL else action.contract == wanted


def position_fields(deal: Deal) -> dict[str, Any]:
    """For a question with all hands, once the play can begin."""
    return {**deal_fields(deal), "doubles": deal.doubles}


def decision_fields(deal: Deal) -> dict[str, Any] | None:
    """Without rules and proof. None where no kind asks for such a move."""
    seat = deal.to_move
    if seat is None:
        return None
    own = {"hand": deal.setup.hands[seat], "seat": seat}
    match deal.phase:
        case Phase.PLAYING:
            return {"ask": "best-card", **position_fields(deal)}
        case Phase.AUCTION if deal.auction.in_first_round:
            return {"ask": "best-bid", **own, "volunteers": deal.auction.volunteers}
        case Phase.ANNOUNCING if len(deal.auction.volunteers) <= 1:
            usual = advise(deal.view(seat)).action
            is_call = isinstance(usual, Announce) and usual.contract.called
            return {
                "ask": "best-call" if is_call else "best-game",
                **own,
                "blind": deal.setup.blind,
            }
        case Phase.BURYING:
            return {"ask": "best-bury", **own, "blind": deal.setup.blind, "contract": deal.contract}
        case Phase.KONTRA if not deal.rules.blind_size:
            said = {"contract": deal.contract, "declarer": deal.declarer, "kontras": deal.kontras}
            return {"ask": "best-kontra", **own, **said, "play": deal.played}
    return None

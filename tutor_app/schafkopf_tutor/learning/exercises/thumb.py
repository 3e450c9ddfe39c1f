"""Deals that the rules of thumb play."""

from dataclasses import replace
from random import Random
from typing import Any

from schafkopf.maxims import advise
from schafkopf.rules.actions import Action, Announce
from schafkopf.rules.contracts import Contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game
from schafkopf.rules.setup import Assignment, shuffle
from schafkopf_tutor.learning.exercises.position_fields import position_fields
from schafkopf_tutor.shared.content.fields import ANY_SAUSPIEL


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

"""Giving a deal a game, whatever its players would have bid."""

from contextlib import suppress
from dataclasses import replace
from random import Random

from schafkopf.maxims import advise
from schafkopf.rules.actions import Action, Announce, Double, Pass, Phase
from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import Assignment, Setup
from schafkopf_tutor.games.practice.arrangement import Layout
from schafkopf_tutor.games.practice.exchange import offer_taken

PUTTING_AWAY = (Phase.BURYING, Phase.UNDER, Phase.GIVING_BACK)


def assigned(setup: Setup, declarer: int | None, doubles: tuple[int, ...] = ()) -> Deal:
    """`declarer` is about to name his game. With None, all have passed."""
    return Deal.start(replace(setup, assignment=Assignment(declarer, doubles)))


def all_passed(setup: Setup, doubles: tuple[int, ...] = ()) -> Deal:
    """With each pass said, since only those tell a Muss from a game that was chosen."""
    deal = Deal.start(replace(setup, assignment=None))
    while deal.phase in (Phase.DOUBLING, Phase.OFFERING, Phase.AUCTION):
        is_double = deal.phase is Phase.DOUBLING and deal.to_move in doubles
        deal = deal.apply(Double() if is_double else Pass())
    return deal


def announced(setup: Setup, declarer: int, call: Announce, doubles: tuple[int, ...] = ()) -> Deal:
    """Raises `RuleError` if his cards do not allow `call`."""
    if not call.contract.definition.is_offered:
        return assigned(setup, declarer, doubles).apply(call)
    hands = tuple(hand or () for hand in setup.hands)
    taken = offer_taken(Layout(setup.rules, hands), declarer, Random(0))
    return Deal.start(replace(setup, assignment=None)).apply_all(taken.actions)


def ready_to_lead(deal: Deal, wishes: tuple[Action, ...] = ()) -> Deal:
    """After the bury and its like: as in `wishes` where that is allowed, else by rule of thumb."""
    while deal.phase in PUTTING_AWAY and deal.to_move is not None:
        for action in (*wishes, advise(deal.view(deal.to_move)).action):
            with suppress(RuleError):
                deal = deal.apply(action)
                break
    return deal

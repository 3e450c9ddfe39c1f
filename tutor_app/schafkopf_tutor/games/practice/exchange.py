"""A practice deal in which a Hochzeit has been offered and taken."""

from random import Random

from schafkopf.maxims.offers import take_margin
from schafkopf.rules.actions import Offer, Pass, Phase, Take
from schafkopf.rules.deal import Deal
from schafkopf.rules.exchange import may_offer, take_refusal, trumps_in
from schafkopf.rules.facts import Seat, Statement
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.setup import Setup
from schafkopf_tutor.games.practice.arrangement import Layout

_MOST_FILLINGS = 1000


def offer_taken(layout: Layout, taker: int, rng: Random) -> Deal:
    """`taker` is about to give a card back, if possible from a sound hand. Raises `RuleError`."""
    rules, best, best_margin = layout.rules, None, float("-inf")
    for _ in range(_MOST_FILLINGS if layout.free else 1):
        setup = layout.filled(rng)
        hand = setup.hands[taker] or ()
        margin = take_margin(rules, hand, taker)
        is_better = margin > best_margin and not take_refusal(rules, hand)
        if is_better and (deal := _taken(setup, taker)):
            best, best_margin = deal, margin
        if best_margin >= 0:
            break
    if best is None:
        raise RuleError(Statement("practice.nobody-can-offer", who=Seat(taker)))
    return best


def _taken(setup: Setup, taker: int) -> Deal | None:
    deal = Deal.start(setup)
    while deal.game is None and (seat := deal.to_move) is not None:
        hand = deal.hands[seat] or ()
        if deal.phase is Phase.OFFERING and seat != taker and may_offer(deal.rules, hand):
            deal = deal.apply(Offer(trumps_in(deal.rules, hand)[0]))
        elif deal.phase is Phase.AUCTION and deal.offerer is None:
            return None
        else:
            deal = deal.apply(Take() if (deal.phase, seat) == (Phase.TAKING, taker) else Pass())
    return deal if deal.is_offer_taken else None

"""Raising the stakes: doubling on the first packet, Kontra, Retour and cracking."""

from schafkopf.cards import SHORT_DECK
from schafkopf.maxims.advice import Advice, do
from schafkopf.maxims.hands import WITH_PARTNER, Holding
from schafkopf.maxims.prospects import rate
from schafkopf.maxims.standards import crack_extra, kontra_bar
from schafkopf.rules.actions import Double, Kontra, Pass
from schafkopf.rules.bill import kontra_name
from schafkopf.rules.contracts import Contract, Goal
from schafkopf.rules.facts import Seat
from schafkopf.rules.view import View

_DOUBLE_EXTRA = 0.7
"""A first packet is doubled if it is this much stronger than as many plain trumps."""

_HIGH_TRUMPS, _MANY_TRUMPS = 4, 6
_SHORT_DECK_RELIEF = 0.4
_PARTNERS_RETOUR_BAR = 5.6
_RETOUR_MARGIN = 2.6
"""By how much a declarer's hand must be stronger than his game takes."""
_EACH_FURTHER_ROUND = 1.5


def double_or_pass(view: View) -> Advice:
    holding, count = Holding(view.order, view.hand), len(view.hand)
    # A suit missing from half a hand is no void yet.
    strength = holding.strength(WITH_PARTNER._replace(void=0))
    if strength >= count + _DOUBLE_EXTRA:
        return do(Double(), "double", trumps=holding.describe_trumps(), count=count)
    return do(Pass(), "no-double", trumps=holding.describe_trumps(), count=count)


def has_trumps_to_double(holding: Holding) -> bool:
    """Side aces make no Kontra. It takes a high trump, or more trumps than a declarer needs."""
    trumps = holding.order.trumps
    high = trumps[: min(_HIGH_TRUMPS, len(trumps) // 2)]
    return len(holding.trumps) >= _MANY_TRUMPS or any(card in high for card in holding.trumps)


def _margin_to_call(view: View, contract: Contract) -> float:
    """By how much the hand is stronger than the next doubling call takes."""
    hand, said = view.hand_before_trick, len(view.kontras)
    caution = _EACH_FURTHER_ROUND * (said // 2)
    if view.seat == view.declarer:
        if contract.partner_card in (*hand, *view.bury):
            contract = view.rules.lone_contract
        return rate(view.rules, hand, contract, view.seat).margin - _RETOUR_MARGIN - caution
    bar = kontra_bar(contract) - _SHORT_DECK_RELIEF * (view.rules.deck == SHORT_DECK)
    bar += crack_extra(view.rules)
    if said % 2:
        bar = _PARTNERS_RETOUR_BAR
    return Holding(view.order, hand).strength(WITH_PARTNER) - bar - caution


def kontra_or_pass(view: View) -> Advice:
    contract, call = view.contract, kontra_name(len(view.kontras))
    assert contract is not None and view.declarer is not None
    if view.seat in view.kontras:
        return do(Pass(), "said-it-once")
    if contract.goal is Goal.NO_TRICK:
        return do(Pass(), "no-kontra-in-bettel")
    top = view.order.trumps[0]
    if contract.tout and view.seat != view.declarer:
        if top in view.hand_before_trick:
            return do(Kontra(), "kontra-against-tout", call=call, top=top)
        return do(Pass(), "no-kontra-against-tout", top=top)
    holding = Holding(view.order, view.hand_before_trick)
    is_answer = len(view.kontras) % 2 == 1
    if has_trumps_to_double(holding) and _margin_to_call(view, contract) >= 0:
        maxim = "retour" if is_answer else "kontra"
        return do(Kontra(), maxim, call=call, hand=holding.describe(with_voids=not view.under))
    if is_answer:
        return do(Pass(), "no-retour", who=Seat(view.kontras[-1]), trumps=holding.describe_trumps())
    return do(Pass(), "no-kontra", who=Seat(view.declarer), trumps=holding.describe_trumps())

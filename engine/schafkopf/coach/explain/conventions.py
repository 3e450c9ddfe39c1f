"""What a convention is for, said of the card that keeps it."""

from schafkopf.cards import Card
from schafkopf.coach.comparison.odds import tenths
from schafkopf.coach.comparison.trial import Bench
from schafkopf.maxims.conventions import Convention
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.leads import FEW_TRUMPS
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP

_WEAK, _STRONG = 3, 5
"""Trumps in a hand."""


def rule(convention: Convention) -> Statement:
    """Its name in a few words."""
    return Statement(f"rule.{convention.name}")


def left(spot: Spot, convention: Convention, usual: Card) -> Statement:
    """That the coach leaves `convention`, with what is unusual about the hand, if anything is."""
    is_short = len(spot.order.trumps) <= FEW_TRUMPS
    count, name = len(spot.trumps), "exception"
    if convention.name == "lead-trump" and count <= _WEAK and not is_short:
        name = "exception-few-trumps"
    elif convention.name == "lead-a-side-suit" and count >= _STRONG:
        name = "exception-many-trumps"
    elif convention.name == "seek" and usual.points >= FAT and spot.suit_of(usual) == (usual,):
        name = "exception-bare-ten"
    return Statement(f"hint.{name}", rule=rule(convention), usual=usual, count=count)


def kept(bench: Bench, convention: Convention, card: Card, opening: Statement) -> Statement:
    """After `opening`, why one plays as `card` does."""
    spot, case = bench.spot, _case(bench.spot, convention.name, card)
    declarer, called = spot.view.declarer, spot.open_call
    assert declarer is not None
    facts: dict[str, Fact] = {"opening": opening, "card": card, "who": Seat(declarer)}
    if called:
        facts |= {"called": called, "suit": called.suit}
    if convention.name == "give-no-points":
        dear = tuple(it for it in spot.cards if it.points >= FAT)
        if all(choice.is_equal for choice in bench.assessment.choices):
            case = "give-little-anyway"
        elif any(tenths(bench.event(card, "ours", it).chance) for it in dear):
            facts["dear"] = dear
        else:
            case = "give-little"
    return Statement(f"convention.{case}", **facts)


def _case(spot: Spot, name: str, card: Card) -> str:
    called = spot.open_call
    if called in spot.view.hand and called and called in spot.suit_of(card) and card != called:
        return "run-away" if not spot.trick.plays else name
    match name:
        case "lead-trump" if not spot.is_declarer:
            assert spot.view.declarer is not None
            if spot.tracker.is_void(spot.view.declarer, TRUMP):
                return "lead-trump-instead"
            is_secret = called is not None and spot.view.shown_partner is None
            return "lead-trump-as-a-sign" if is_secret else "lead-trump-as-partner"
        case "give-no-points" if card.points > spot.cheapest(spot.cards).points:
            return "keep-the-points"
        case "seek" if spot.sides.partner is None:
            return "seek-the-partner"
        case "suit-by-declarers-seat" if card.points > FAT:
            return "ace-against-a-solo"
        case "suit-by-declarers-seat" if len(spot.suit_of(card)) == len(spot.side_cards):
            return "lead-a-side-suit"
        case "suit-by-declarers-seat":
            return "long-suit" if spot.view.declarer == spot.later[0] else "short-suit"
    return name

"""What a convention is for, said of the card that keeps it."""

from schafkopf.cards import Card
from schafkopf.maxims.conventions import Convention
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Fact, Seat, Statement


def rule(convention: Convention) -> Statement:
    """Its name in a few words."""
    return Statement(f"rule.{convention.name}")


def kept(spot: Spot, convention: Convention, card: Card, opening: Statement) -> Statement:
    """After `opening`, why one plays as `card` does."""
    declarer, called = spot.view.declarer, spot.open_call
    assert declarer is not None
    facts: dict[str, Fact] = {"opening": opening, "card": card, "who": Seat(declarer)}
    if called:
        facts |= {"called": called, "suit": called.suit}
    if convention.name == "give-no-points":
        facts["dear"] = tuple(it for it in spot.cards if it.points >= FAT)
    return Statement(f"convention.{_case(spot, convention.name, card)}", **facts)


def _case(spot: Spot, name: str, card: Card) -> str:
    called = spot.open_call
    if called in spot.view.hand and called and called in spot.suit_of(card) and card != called:
        return "run-away" if not spot.trick.plays else name
    match name:
        case "lead-trump" if not spot.is_declarer:
            is_secret = called is not None and spot.view.shown_partner is None
            return "lead-trump-as-a-sign" if is_secret else "lead-trump-as-partner"
        case "give-no-points" if card.points > spot.cheapest(spot.cards).points:
            return "keep-the-points"
        case "seek" if spot.sides.partner is None:
            return "seek-the-partner"
        case "suit-by-declarers-seat" if card.points > FAT:
            return "ace-against-a-solo"
        case "suit-by-declarers-seat":
            return "long-suit" if spot.view.declarer == spot.later[0] else "short-suit"
    return name

"""Why one line wins and another loses: the tens and aces that change sides."""

from collections.abc import Iterator

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Fact, Seat, Statement


def swings(right: Deal, wrong: Deal, side: frozenset[int], other: Card) -> Iterator[Statement]:
    """Rich cards that `side` gets in `right` but not in `wrong`, which began with `other`."""
    told: set[Fact] = set()
    for card in (card for card in right.played if card.points >= FAT):
        won, lost = _fate(right, card), _fate(wrong, card)
        if won["who"] in side and lost["who"] not in side and won["number"] not in told:
            told.add(won["number"])
            yield Statement(
                "ask-open.too-soon" if card == other else "ask-open.swing",
                other=other,
                won=Statement(f"ask-open.{_how(right, card, side, True)}", **won),
                lost=Statement(f"ask-open.lost-{_how(wrong, card, side, False)}", **lost),
            )


def _fate(deal: Deal, card: Card) -> dict[str, Fact]:
    number, trick = next((n, it) for n, it in enumerate(deal.tricks, start=1) if card in it.cards)
    assert trick.best and trick.best.card
    return {
        "card": card,
        "number": number,
        "who": Seat(trick.winner),
        "best": trick.best.card,
        "owner": Seat(deal.player_of(card) or 0),
    }


def _how(deal: Deal, card: Card, side: frozenset[int], is_won: bool) -> str:
    if _fate(deal, card)["best"] == card:
        return "takes"
    return "smeared" if (deal.player_of(card) in side) == is_won else "caught"

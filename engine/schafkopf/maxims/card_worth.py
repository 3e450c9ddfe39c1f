"""Is a card better spent on this trick, or kept? All figures are in card points."""

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot

LATER_CARD = 4.0
"""What each card still to come adds to a trick."""
TRUMP_DECLARING = 4.5
TRUMP_DEFENDING = 2.5
TOP_TRUMP = 18.0
STEP_DOWN = 0.5
"""What is left of `TOP_TRUMP` for each higher trump that is still out."""
FAT_TRUMP_DECLARING = 1.5
FAT_TRUMP_DEFENDING = -1.0
SIDE_WINNER = 3.0
SIDE_WINNER_DECLARER = 6.0
EXPOSED_TEN = -2.0
GUARD = 2.0
VOID = 2.0
LONERS_LOSER = 12.0
RANK_STEP = 0.3
LENGTH_STEP = 0.6
SLACK = 0.5
"""A maxim may be this much worse than the best card, and still be followed."""


def worth_keeping(spot: Spot, card: Card) -> float:
    order = spot.order
    members = order.members(order.group(card))
    height = RANK_STEP * (len(members) - members.index(card))
    return height + (_trump(spot, card) if order.is_trump(card) else _side_card(spot, card))


def _trump(spot: Spot, card: Card) -> float:
    worth = TRUMP_DECLARING if spot.is_declaring else TRUMP_DEFENDING
    if card.points >= FAT:
        worth += FAT_TRUMP_DECLARING if spot.is_declaring else FAT_TRUMP_DEFENDING
    higher = spot.tracker.higher_out(card)
    return worth + TOP_TRUMP * STEP_DOWN ** len(higher)


def _side_card(spot: Spot, card: Card) -> float:
    view, suit = spot.view, spot.suit_of(card)
    worth = LENGTH_STEP * len(suit)
    if spot.tracker.is_highest(card) and (spot.is_declarer or card.points >= FAT):
        if spot.is_declarer:
            return worth + SIDE_WINNER_DECLARER
        if card.suit is not spot.trick.led and not (len(suit) > 1 and suit[1].points >= FAT):
            assert view.declarer is not None
            return worth + SIDE_WINNER * (1 - spot.guesses.void(view.declarer, card.suit) / 2)
    if card.points >= FAT:
        worth += EXPOSED_TEN
    if spot.guarded_ten(card):
        worth += GUARD
    if makes_void(spot, card):
        worth -= VOID
    if spot.is_declarer and spot.is_single_game and len(suit) == 1:
        worth -= LONERS_LOSER
    return worth


def makes_void(spot: Spot, card: Card) -> bool:
    """Whether discarding `card` lets the player trump its suit from now on."""
    is_discard = spot.order.group(card) is not spot.trick.led and card not in spot.trumps
    is_last = len(spot.suit_of(card)) == 1
    return is_discard and is_last and bool(spot.trumps and spot.tracker.out(card.suit))


class Scales:
    """What each card gains in this trick, less what it would be worth later."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot
        stake = spot.trick.points + LATER_CARD * len(spot.later)
        self.gains = {
            card: (2 * spot.chance(card) - 1) * (stake + card.points) - worth_keeping(spot, card)
            for card in spot.cards
        }

    def pays(self, card: Card) -> bool:
        return self.gains[card] >= max(self.gains.values()) - SLACK

    def best_of(self, cards: tuple[Card, ...]) -> Card:
        return max(cards, key=self.gains.__getitem__)

"""What the picker puts away: the bury, and the under card."""

from itertools import combinations

from schafkopf.cards import Card, Cards, Rank, count_points
from schafkopf.maxims.advice import Advice, clause, do
from schafkopf.rules.actions import Bury, LayUnder
from schafkopf.rules.calls import bury_refusal
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP
from schafkopf.rules.view import View

# What each thing is worth to the picker, in buried points.
_VOID = 7
_TRUMP = 22
_SIDE_ACE = 12
_HOLD_CARD = 3


def _emptied(game: Game, hand: Cards, cards: Cards) -> tuple[Card, ...]:
    """One buried card for each side suit that the bury takes away whole."""
    kept = {game.order.group(card) for card in hand if card not in cards}
    gone = {card.suit: card for card in cards if not game.order.is_trump(card)}
    return tuple(card for suit, card in gone.items() if suit not in kept)


def bury_value(game: Game, hand: Cards, cards: Cards) -> float:
    """The points put away, and what the hand that is left is worth."""
    order = game.order
    kept = [card for card in hand if card not in cards]
    value: float = count_points(cards)
    value += _VOID * sum(not order.select(kept, suit) for suit in order.side_suits)
    for card in kept:
        if order.is_trump(card):
            value += _TRUMP + len(order.trumps) - order.place(card)
        elif card.rank is Rank.ACE:
            value += _SIDE_ACE
        elif card.suit is game.called_group:
            value -= _HOLD_CARD
    return value


def best_bury(game: Game, hand: Cards) -> Cards:
    side_cards = tuple(card for card in hand if not game.order.is_trump(card))
    size = game.rules.blind_size
    buries = combinations(side_cards if len(side_cards) > size else hand, size)
    allowed = (bury for bury in buries if bury_refusal(game, hand, bury) is None)
    return max(allowed, key=lambda bury: bury_value(game, hand, bury))


def kept_cards(game: Game, hand: Cards) -> Cards:
    """The hand that the best bury leaves."""
    bury = best_bury(game, hand)
    return tuple(card for card in hand if card not in bury)


def choose_bury(view: View) -> Advice:
    game = view.game
    assert game is not None
    cards = best_bury(game, view.hand)
    points = count_points(cards)
    gain = clause("bury-points", points=points) if points else clause("bury-no-points")
    if trumps := game.order.select(cards, TRUMP):
        return do(Bury(cards), "bury-trumps", cards=cards, trumps=trumps, gain=gain)
    if suits := tuple(card.suit for card in _emptied(game, view.hand, cards)):
        return do(Bury(cards), "bury-for-a-void", cards=cards, suits=suits, gain=gain)
    return do(Bury(cards), "bury-and-keep-trumps", cards=cards, gain=gain)


def choose_under(view: View) -> Advice:
    trumps = view.order.select(view.hand, TRUMP)
    spare = [card for card in view.hand if card.rank is not Rank.ACE and card not in trumps]
    card = (spare or trumps or view.hand)[-1]
    return do(LayUnder(card), "under-the-weakest", card=card)

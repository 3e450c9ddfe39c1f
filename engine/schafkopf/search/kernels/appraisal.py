"""Sizing up hands as the rules of thumb do: their strength, and what to bury."""

from math import exp

import numpy as np

from schafkopf.search.kernels.compiler import count, highest, inner, kernel, lowest
from schafkopf.search.kernels.layout import MOST_CARDS, Array, Record

TOPS = 4
EXTRAS = ("ace", "void", "guarded_ten", "under_ace", "next_to_ace")
GAUGE = np.dtype(
    [
        ("values", np.float64, MOST_CARDS),
        ("suit_count", np.int64),
        ("suits", np.int64, 4),
        ("tops", np.int64, (4, TOPS)),
        *((name, np.float64) for name in (*EXTRAS, "bar")),
    ]
)
"""A yardstick for one contract. Its bits need not be in that contract's order."""

# What each thing is worth to the picker, in buried points.
_VOID, _TRUMP, _SIDE_ACE, _HOLD_CARD = 7, 36, 12, 3
_ACE_POINTS = 11
_FORBIDDEN = -1000
_BURY_SLACK = 3.0


@inner
def _margin(gauge: Record, hand: int) -> float:
    total, cards = -gauge.bar, hand
    while cards:
        total += gauge.values[highest(cards)]
        cards &= cards - 1
    for suit in range(gauge.suit_count):
        length = count(hand & gauge.suits[suit])
        ace, ten = hand & gauge.tops[suit, 0] != 0, hand & gauge.tops[suit, 1] != 0
        run, is_unbroken = 0, ace
        for place in range(1, TOPS):
            is_unbroken &= hand & gauge.tops[suit, place] != 0
            run += is_unbroken
        headed = gauge.ace + gauge.next_to_ace * run + gauge.under_ace * (length - 1 - run)
        total += gauge.void * (length == 0) + ace * headed
        total += gauge.guarded_ten * (ten & (length > 1) & (not ace))
    return float(total)


@kernel
def measure(gauge: Record, hands: Array, margins: Array) -> None:
    """By how much each hand is stronger than the game takes."""
    for number in range(len(hands)):
        margins[number] = _margin(gauge, hands[number])


@inner
def _bury_value(game: Record, hand: int, bury: int) -> int:
    """What burying these cards gains over keeping them."""
    kept, value, cards = hand & ~bury, 0, bury
    loses_hold_card = game.has_hold_card and hand & game.called_suit and not kept & game.called_suit
    if loses_hold_card or bury & game.kept_ace:
        return _FORBIDDEN
    while cards:
        card = highest(cards)
        cards &= cards - 1
        group = game.group[card]
        value += game.points[card]
        if group == game.trumps:
            value -= _TRUMP - card
            continue
        value += _VOID * (not (kept | cards) & group)
        if game.points[card] == _ACE_POINTS:
            value -= _SIDE_ACE
        elif group == game.called_suit:
            value += _HOLD_CARD
    return value


@inner
def _lowest_cards(cards: int, size: int) -> int:
    chosen = 0
    for _ in range(size):
        chosen |= 1 << lowest(cards & ~chosen)
    return chosen


@inner
def _next_bury(hand: int, bury: int) -> int:
    """The next choice of as many cards from `hand`, from the lowest up; 0 after the last."""
    lifted = 0
    while bury:
        card = 1 << highest(bury)
        bury ^= card
        lifted += 1
        higher = hand & (card - 1)
        if count(higher) >= lifted:
            return bury | _lowest_cards(higher, lifted)
    return 0


@kernel
def judge_buries(
    game: Record, size: int, hands: Array, buries: Array, values: Array, chances: Array
) -> None:
    """For hands that include the blind: give the chance of each bury, and put the best instead."""
    for number in range(len(hands)):
        hand, best, total = hands[number], _FORBIDDEN, 0.0
        chance = exp(_bury_value(game, hand, buries[number]) / _BURY_SLACK)
        bury = _lowest_cards(hand, size)
        while bury:
            value = _bury_value(game, hand, bury)
            if value > best - 4 * _BURY_SLACK:
                total += exp(value / _BURY_SLACK)
            if value > best:
                best, buries[number] = value, bury
            bury = _next_bury(hand, bury)
        values[number], chances[number] = best, chance / total

"""Exact chances in a freshly shuffled deal, before anything is inferred from bids or play."""

from fractions import Fraction
from math import comb

from schafkopf.cards import Cards, count_points
from schafkopf.rules.game import sie_cards, usual_game
from schafkopf.rules.ruleset import Rules

Distribution = tuple[Fraction, ...]
"""The chance of none, of exactly one, of exactly two, and so on."""


def drawing(wanted: int, among: int, drawn: int) -> Distribution:
    """How many of `wanted` cards, which lie among `among`, come up when `drawn` are taken."""
    return tuple(
        Fraction(comb(wanted, found) * comb(among - wanted, drawn - found), comb(among, drawn))
        for found in range(min(wanted, drawn) + 1)
    )


def mean(chances: Distribution) -> Fraction:
    return sum((count * chance for count, chance in enumerate(chances)), Fraction())


def at_least(count: int, chances: Distribution) -> Fraction:
    return sum(chances[count:], Fraction())


def in_hand(rules: Rules, cards: Cards) -> Distribution:
    """How many of `cards` one player is dealt."""
    return drawing(len(cards), len(rules.deck), rules.hand_size)


def trumps_in_hand(rules: Rules) -> Distribution:
    """With the table's everyday trumps."""
    return in_hand(rules, usual_game(rules).order.trumps)


def sie(rules: Rules) -> Fraction:
    """For one hand, at a table that knows the Sie."""
    return in_hand(rules, sie_cards(rules))[rules.hand_size]


def all_follow(rules: Rules, missing: int) -> Fraction:
    """That every other player was dealt one of the `missing` cards of a suit, or more."""
    others, unseen = rules.seats - 1, _unseen(rules)
    # Inclusion and exclusion over the players who have none.
    ways = sum(
        (-1) ** void * comb(others, void) * comb(unseen - void * rules.hand_size, missing)
        for void in range(others + 1)
    )
    return Fraction(ways, comb(unseen, missing))


def in_one_hand(rules: Rules, missing: int) -> Fraction:
    """That one other player, whichever, was dealt all of `missing` cards (at least one)."""
    ways = (rules.seats - 1) * comb(rules.hand_size, missing)
    return Fraction(ways, comb(_unseen(rules), missing))


def trumps_in_blind(rules: Rules, held: int) -> Distribution:
    """For a player who was dealt `held` trumps."""
    trumps = len(usual_game(rules).order.trumps)
    return drawing(trumps - held, _unseen(rules), rules.blind_size)


def mean_blind_points(rules: Rules) -> Fraction:
    return Fraction(rules.blind_size * count_points(rules.deck), len(rules.deck))


def _unseen(rules: Rules) -> int:
    return len(rules.deck) - rules.hand_size

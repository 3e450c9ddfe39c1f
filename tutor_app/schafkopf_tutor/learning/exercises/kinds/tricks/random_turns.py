"""Random positions in which the learner is to play."""

from random import Random
from typing import Any

from schafkopf.cards import Card, Cards, Rank
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game
from schafkopf_tutor.learning.exercises.blind_deals import picked_deal, played_on
from schafkopf_tutor.learning.exercises.kinds.tricks.turn_duties import is_bound
from schafkopf_tutor.learning.exercises.random_cards import sample

_SMALLEST_HAND = 3
_LONG_LEADS = 0.15
"""The share of these in a drill; real deals bring them too seldom."""


def random_turn(game: Game, rng: Random) -> dict[str, Any]:
    if game.rules.has_picking and game.contract.partner_card:
        called = game.called
        if called and called.rank is Rank.ACE and game.has_hold_card and rng.random() < _LONG_LEADS:
            return _long_lead(game, called, rng)
        return _from_a_deal(game, rng)
    rules, group = game.rules, game.called_group
    hand: Cards = ()
    first = rng.choice(rules.deck)
    if game.called and group:
        lower = [card for card in game.order.members(group) if card != game.called]
        first = rng.choice((first, rng.choice(lower)))
        hand = (game.called,)
        hand += sample((card for card in lower if card != first), rng.randint(0, 3), rng)
    lying = rng.randint(0 if game.called else 1, rules.seats - 1)
    rest = [card for card in sample(rules.deck, len(rules.deck), rng) if card not in hand]
    trick = (first, *(card for card in rest if card != first))[:lying]
    hand += tuple(card for card in rest if card not in trick)
    # After running away, the sow's holder still has cards of its suit.
    was_led = bool(game.called) and rng.random() < 0.1
    size = rng.randint(rules.hand_size - 2, rules.hand_size - was_led)
    return {"hand": hand[:size], "trick": trick, "called_suit_led": was_led}


def _long_lead(game: Game, called: Card, rng: Random) -> dict[str, Any]:
    """The partner leads to the first trick, with three or four of the called suit."""
    suit = game.order.members(game.order.group(called))
    hand = (called, *sample((card for card in suit if card != called), rng.choice((2, 3, 3)), rng))
    others = (card for card in game.rules.deck if card not in suit)
    return {"hand": hand + sample(others, game.rules.hand_size - len(hand), rng)}


def _from_a_deal(game: Game, rng: Random) -> dict[str, Any]:
    """A turn of the picker or his partner, if possible one at which a duty counts."""
    start = picked_deal(game, rng)
    if start is None:
        return {}
    moments: list[Deal] = []
    for deal in played_on(start, rng):
        if game.rules.hand_size - len(deal.tricks) < _SMALLEST_HAND:
            break
        if deal.to_move in deal.declarers and not any(laid.under for laid in deal.trick.plays):
            moments.append(deal)
    turns = [(deal.view(deal.to_move or 0).turn, deal.trick.cards) for deal in moments]
    turn, trick = rng.choice([each for each in turns if is_bound(each[0])] or turns)
    return {
        "hand": turn.hand,
        "trick": trick,
        "declarer": 0 if turn.is_declarer else None,
        "under": tuple(card for card in turn.hand if card == turn.under),
        "called_suit_led": turn.called_suit_led,
    }

"""Hands made to order.

A hand is drawn again and again, each time leaning a little more towards the cards that its game
wants. So the first one that is good enough is still an ordinary hand, a Tout comes as surely as a
Sauspiel, and the last draws are the best cards there are.
"""

from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import NamedTuple, TypeVar

from schafkopf.cards import Card, Cards, Rank, Suit
from schafkopf.maxims import is_worth
from schafkopf.maxims.prospects import rate
from schafkopf.rules.actions import Announce
from schafkopf.rules.calls import PARTNER_TRUMPS, call_refusal, is_gesperrt
from schafkopf.rules.contracts import Goal, contracts_at
from schafkopf.rules.game import Game, sie_cards, usual_game
from schafkopf.rules.ruleset import Partnering, Rules
from schafkopf.rules.setup import shuffled

T = TypeVar("T")

MOST_DRAWS = 200
_FIRST_LEAN, _LEAN_GROWTH = 0.2, 1.028


class DeclarerCards(NamedTuple):
    """What the declarer will have."""

    hand: Cards
    blind: Cards


class _Shape(NamedTuple):
    """What chance alone would take too long to bring."""

    keep: Cards = ()
    avoid: Cards = ()


def declarer_cards(
    game: Game, under: bool, seat: int, known: DeclarerCards, free: Cards, rng: Random
) -> DeclarerCards | None:
    """`known`, completed from `free` so that `game` may be announced; None if it cannot be.

    The hand is also worth the game before the blind is seen, if any such hand is.
    """
    rules, call, cards = game.rules, Announce(game.contract, under), known.hand + known.blind
    room = rules.hand_size - len(known.hand)
    draws = _draws(game, _shape(game, under, cards, free, rng), len(cards), free, rng)
    return _first_good(
        (
            DeclarerCards(known.hand + drawn[:room], known.blind + drawn[room:])
            for drawn in draws
            if not call_refusal(rules, cards + drawn, call)
        ),
        lambda holding: rate(rules, holding.hand, game.contract, seat).is_worth,
    )


def gesperrt_hand(rules: Rules, seat: int, rng: Random) -> Cards:
    """Trumps enough for a Sauspiel, no sow to call, and too little for a single game."""
    game = usual_game(rules)
    singles = [contract for level in rules.ladder[1:] for contract in contracts_at(level)]

    def is_tempting(hand: Cards) -> bool:
        has_trumps = 2 * sum(map(game.order.is_trump, hand)) > len(hand)
        return has_trumps and not any(is_worth(rules, hand, it, seat) for it in singles)

    shape = _aces_or_nothing(game, tuple(game.order.side_suits), rng)
    hand = _first_good(_draws(game, shape, 0, rules.deck, rng), is_tempting)
    assert hand and is_gesperrt(rules, hand)
    return hand


def needed_cards(game: Game) -> Cards:
    """The cards without which the game cannot be announced."""
    rules, called = game.rules, game.called
    if not game.contract.is_played_out:
        return sie_cards(rules)
    if called is None:
        return ()
    if rules.partnering is Partnering.LOW_TRUMP:
        return PARTNER_TRUMPS[: PARTNER_TRUMPS.index(called)]
    if game.kept_ace:
        return tuple(Card(suit, Rank.ACE) for suit in game.order.side_suits)
    suit = game.order.members(called.suit)
    return suit[: suit.index(called)]


def _first_good(hands: Iterator[T], is_good: Callable[[T], bool]) -> T | None:
    """If none is good, the last, which is the strongest."""
    hand = None
    for hand in hands:
        if is_good(hand):
            break
    return hand


def _draws(game: Game, shape: _Shape, held: int, free: Cards, rng: Random) -> Iterator[Cards]:
    room = game.rules.declarer_hand_size - held
    appeal, seen = _appeal(game, rng), set()
    for number in range(MOST_DRAWS):
        lean = _FIRST_LEAN * _LEAN_GROWTH**number
        ranked = sorted(
            (card not in shape.keep, card in shape.avoid, rng.random() - lean * appeal[card], card)
            for card in free
        )
        drawn = frozenset(card for *_, card in ranked[:room])
        if drawn not in seen:
            seen.add(drawn)
            yield shuffled(tuple(sorted(drawn)), rng)


def _appeal(game: Game, rng: Random) -> Mapping[Card, float]:
    """How much a declarer wants each card, from 0 to 1."""
    order = game.order
    appeal = {card: 1 - 0.4 * at / len(order.trumps) for at, card in enumerate(order.trumps)}
    # A game without a trump suit lives on a long side suit.
    long_suit = None if game.contract.trump_suit else rng.choice(list(order.side_suits))
    for suit, cards in order.side_suits.items():
        for at, card in enumerate(cards):
            if game.contract.goal is Goal.NO_TRICK:
                appeal[card] = at / len(cards)
            else:
                appeal[card] = 0.55 - 0.05 * at if at == 0 or suit is long_suit else 0
    return appeal


def _shape(game: Game, under: bool, known: Cards, free: Cards, rng: Random) -> _Shape:
    rules, order, called = game.rules, game.order, game.called
    keep = needed_cards(game)
    side_cards = tuple(card for card in rules.deck if not order.is_trump(card))
    if called is None:
        if game.contract.is_alone and rules.partnering is Partnering.HIGHEST_MISSING:
            return _Shape(avoid=side_cards)
        return _Shape(keep, avoid=tuple(filter(None, [game.contract.partner_card])))
    others = tuple(suit for suit in order.side_suits if suit is not called.suit)
    if under:
        return _aces_or_nothing(game, others, rng)
    if called.rank is Rank.ACE and not order.is_trump(called):
        cards = () if order.select(known, called.suit) else order.select(free, called.suit)
        small = [card for card in cards if card != called]
        return _Shape(keep=tuple(rng.sample(small, min(len(small), 1))), avoid=(called,))
    if rules.partnering is Partnering.HIGHEST_MISSING:
        callable_ = (card for card in side_cards if card.suit in others and card.rank != Rank.ACE)
        return _Shape(keep, avoid=(called, *callable_))
    return _Shape(keep, avoid=(called,))


def _aces_or_nothing(game: Game, suits: tuple[Suit, ...], rng: Random) -> _Shape:
    """The aces of one or two of `suits`, and no card of any other side suit."""
    held = rng.sample(suits, rng.choice((1, 2)))
    aces = tuple(Card(suit, Rank.ACE) for suit in held)
    allowed = () if game.rules.under_only_aces else held
    sides = game.order.side_suits
    return _Shape(aces, tuple(c for suit in sides if suit not in allowed for c in sides[suit]))

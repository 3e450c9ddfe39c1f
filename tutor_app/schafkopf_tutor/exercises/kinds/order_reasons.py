"""Why a card is a trump, and why one card beats another."""

from typing import Any

from schafkopf.cards import Card, Rank
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import trump_ranks, trump_suit


def _say(name: str, **facts: Any) -> Statement:
    return Statement(f"ask-order.{name}", **facts)


def trump_rule(game: Game) -> Statement:
    """Which cards are trumps in `game`."""
    ranks, suit = trump_ranks(game.contract.kind), trump_suit(game.contract)
    level = game.contract.level if game.contract.called else game.contract
    if suit:
        return _say("rule-with-suit", game=level, ranks=ranks, suit=suit)
    return _say("rule-ranks-only" if ranks else "rule-no-trumps", game=level, ranks=ranks)


def why_trump(game: Game, card: Card) -> Statement:
    """Why `card` is a trump, or why not."""
    if not game.order.is_trump(card):
        return _say("is-plain", card=card, suit=card.suit)
    if card.rank in trump_ranks(game.contract.kind):
        return _say("is-trump-by-rank", card=card, rank=card.rank)
    return _say("is-trump-by-suit", card=card, suit=card.suit)


def why_beats(game: Game, high: Card, low: Card) -> Statement:
    order, ranks = game.order, trump_ranks(game.contract.kind)
    if (high, low) == (game.called, game.kept_ace):
        name = "beats-as-called-ten"
    elif order.group(high) is not order.group(low):
        name = "beats-as-trump" if order.is_trump(high) else "beats-off-suit"
    elif high.rank is low.rank:
        name = "beats-by-suit"
    elif high.rank in ranks:
        name = "beats-by-rank" if low.rank in ranks else "beats-trump-suit"
    else:
        name = "beats-in-suit"
    suit = (card.rank for card in order.members(order.group(low)) if card.rank not in ranks)
    ladder: tuple[Rank, ...] = tuple(suit)
    facts = {"top": high.rank, "under": low.rank, "suit": low.suit, "ladder": ladder}
    return _say(name, high=high, low=low, **facts)

"""Why a card is a trump, how a suit ranks, and why one card beats another."""

from typing import Any

from schafkopf.cards import Card, Cards, Rank
from schafkopf.rules.facts import Statement
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP, Group


def _say(name: str, **facts: Any) -> Statement:
    return Statement(f"ask-order.{name}", **facts)


def trump_rule(game: Game) -> Statement:
    """Which cards are trumps in `game`."""
    ranks, suit = game.contract.trump_ranks, game.contract.trump_suit
    level = game.contract.level if game.contract.called else game.contract
    if suit:
        return _say("rule-with-suit", game=level, ranks=ranks, suit=suit)
    return _say("rule-ranks-only" if ranks else "rule-no-trumps", game=level, ranks=ranks)


def why_trump(game: Game, card: Card) -> Statement:
    """Why `card` is a trump, or why not."""
    if not game.order.is_trump(card):
        return _say("is-plain", card=card, suit=card.suit)
    if card.rank in game.contract.trump_ranks:
        return _say("is-trump-by-rank", card=card, rank=card.rank)
    return _say("is-trump-by-suit", card=card, suit=card.suit)


def _ladder(game: Game, group: Group) -> tuple[Rank, ...]:
    """From the top, without the cards that are trumps by their rank."""
    ranks = game.contract.trump_ranks
    return tuple(card.rank for card in game.order.members(group) if card.rank not in ranks)


def ranking(game: Game, cards: Cards) -> Statement:
    """How the group of the first of `cards` ranks."""
    group, ranks = game.order.group(cards[0]), game.contract.trump_ranks
    ladder = _ladder(game, group)
    if game.kept_ace and group is game.called_group:
        return _say("ladder-called-ten", suit=group, ladder=ladder)
    if group is not TRUMP:
        return _say("ladder-plain", ladder=ladder)
    if suit := game.contract.trump_suit:
        return _say("ladder-trumps", ranks=ranks, suit=suit, ladder=ladder)
    return _say("ladder-ranks", ranks=ranks)


def why_beats(game: Game, high: Card, low: Card) -> Statement:
    order, ranks = game.order, game.contract.trump_ranks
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
    ladder = _ladder(game, order.group(low))
    facts = {"top": high.rank, "under": low.rank, "suit": low.suit, "ladder": ladder}
    return _say(name, high=high, low=low, **facts)

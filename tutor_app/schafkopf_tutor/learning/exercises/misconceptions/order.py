"""Wrong ideas of what a card is worth, what is trump, and what beats what."""

from collections.abc import Callable, Iterable
from itertools import permutations

from schafkopf.cards import Card, Cards, Rank, Suit
from schafkopf.rules.game import Game
from schafkopf.rules.order import CardOrder
from schafkopf_tutor.learning.exercises.rule_model import Case, Facts, Misconception

_COURTS = (Rank.OBER, Rank.UNTER)


class _WrongPoints(Misconception):
    topic = "points"
    values: tuple[tuple[Rank, int], ...]

    def points(self, card: Card) -> int:
        return dict(self.values).get(card.rank, card.points)

    def evidence(self, case: Case) -> Facts | None:
        card = next((card for card in case.cards if self.points(card) != card.points), None)
        return {"card": card, "worth": card.points} if card else None


class NumbersCountTheirPips(_WrongPoints):
    id = "numbers-count-their-pips"
    values = ((Rank.NINE, 9), (Rank.EIGHT, 8), (Rank.SEVEN, 7), (Rank.SIX, 6), (Rank.FIVE, 5))


class PicturesCountTen(_WrongPoints):
    id = "pictures-count-ten"
    values = ((Rank.KING, 10), (Rank.OBER, 10), (Rank.UNTER, 10))


class TenCountsNothing(_WrongPoints):
    id = "ten-counts-nothing"
    values = ((Rank.TEN, 0),)


class UnterCountsMore(_WrongPoints):
    id = "unter-counts-more"
    values = ((Rank.OBER, 2), (Rank.UNTER, 3))


class WrongRanking(Misconception):
    """The right trumps and suits, but in another order."""

    topic = "order"

    def height(self, game: Game, card: Card) -> float:
        """Takes the place of `CardOrder.place`."""
        raise NotImplementedError

    def order(self, game: Game) -> CardOrder:
        def ranked(cards: Cards) -> Cards:
            return tuple(sorted(cards, key=lambda card: self.height(game, card)))

        suits = {suit: ranked(cards) for suit, cards in game.order.side_suits.items()}
        return CardOrder(ranked(game.order.trumps), suits)

    def evidence(self, case: Case) -> Facts | None:
        right, wrong = case.game.order, self.order(case.game)
        for high, low in permutations(case.cards, 2):
            if right.beats(high, low) and wrong.beats(low, high):
                return {"high": high, "low": low}
        return None


def _raised(game: Game, card: Card, test: Callable[[Card], bool]) -> float:
    is_raised = game.order.is_trump(card) and test(card)
    return game.order.place(card) - len(game.rules.deck) * is_raised


class KingAboveTen(WrongRanking):
    id = "king-above-ten"

    def height(self, game: Game, card: Card) -> float:
        return game.order.place(card) + 1.5 * (card.rank is Rank.TEN and self._is_high(game, card))

    def _is_high(self, game: Game, ten: Card) -> bool:
        """Not in a Bettel, nor when it is called and heads its suit."""
        return game.order.place(ten) + 1 == game.order.place(Card(ten.suit, Rank.KING))


class UnterAboveOber(WrongRanking):
    id = "unter-above-ober"

    def height(self, game: Game, card: Card) -> float:
        has_both = game.contract.trump_ranks == _COURTS
        return _raised(game, card, lambda trump: has_both and trump.rank is Rank.UNTER)


class SowIsTheTopTrump(WrongRanking):
    id = "sow-is-the-top-trump"

    def height(self, game: Game, card: Card) -> float:
        return _raised(game, card, lambda trump: trump.rank is Rank.ACE)


class TrumpSuitGoesFirst(WrongRanking):
    id = "trump-suit-goes-first"

    def height(self, game: Game, card: Card) -> float:
        if card.rank in game.contract.trump_ranks and card.suit is game.contract.trump_suit:
            return game.order.place(Card(Suit.EICHEL, card.rank)) - 0.5
        return game.order.place(card)


class SuitBeforeRank(WrongRanking):
    id = "suit-before-rank"

    def height(self, game: Game, card: Card) -> float:
        if card.rank is Rank.UNTER and game.contract.trump_ranks == _COURTS:
            return game.order.place(Card(card.suit, Rank.OBER)) + 0.5
        return game.order.place(card)


def order_with(game: Game, ranks: Iterable[Rank], suit: Suit | None) -> CardOrder:
    """The order in which `ranks`, and then `suit`, are trumps."""
    top = tuple(Card(each, rank) for rank in ranks for each in Suit)
    # Without trumps, the suits have an order of their own.
    ranked = sorted if game.order.trumps else game.order.sort
    plain = ranked(card for card in game.rules.deck if card not in top)
    suits = {each: tuple(card for card in plain if card.suit is each) for each in Suit}
    return CardOrder(top + (suits.pop(suit) if suit else ()), suits)


class WrongTrumps(Misconception):
    topic = "order"

    def evidence(self, case: Case) -> Facts | None:
        return case.regrouped(self.order(case.game))


class _PlainRank(WrongTrumps):
    rank: Rank

    def order(self, game: Game) -> CardOrder:
        ranks = (rank for rank in game.contract.trump_ranks if rank is not self.rank)
        return order_with(game, ranks, game.contract.trump_suit)


class UnterIsAPlainCard(_PlainRank):
    id = "unter-is-a-plain-card"
    rank = Rank.UNTER


class OberIsAPlainCard(_PlainRank):
    id = "ober-is-a-plain-card"
    rank = Rank.OBER


class NoTrumpSuit(WrongTrumps):
    id = "no-trump-suit"

    def order(self, game: Game) -> CardOrder:
        return order_with(game, game.contract.trump_ranks, None)

    def evidence(self, case: Case) -> Facts | None:
        found, suit = super().evidence(case), case.game.contract.trump_suit
        return {**found, "suit": suit} if found and suit else None


class HerzIsAlwaysTrump(WrongTrumps):
    id = "herz-is-always-trump"

    def order(self, game: Game) -> CardOrder:
        return order_with(game, game.contract.trump_ranks, Suit.HERZ)

    def evidence(self, case: Case) -> Facts | None:
        order = case.game.order
        return case.first(lambda card: card.suit is Suit.HERZ and not order.is_trump(card))


class OberIsAlwaysTrump(WrongTrumps):
    id = "ober-is-always-trump"

    def order(self, game: Game) -> CardOrder:
        ranks = dict.fromkeys((Rank.OBER, *game.contract.trump_ranks))
        return order_with(game, ranks, game.contract.trump_suit)

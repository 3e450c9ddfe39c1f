"""One trick, finished or not."""

from typing import NamedTuple

from schafkopf.cards import Card, Cards, count_points
from schafkopf.rules.game import Game
from schafkopf.rules.order import Group


class Laid(NamedTuple):
    seat: int
    card: Card | None
    """None for an under card that this reader has not seen."""
    under: bool = False


class Trick(NamedTuple):
    leader: int
    plays: tuple[Laid, ...] = ()
    led: Group | None = None
    best: Laid | None = None
    """The card that holds the trick so far. An under card never does."""

    @property
    def winner(self) -> int:
        """Who takes the trick, or holds it so far."""
        return self.best.seat if self.best else self.leader

    @property
    def cards(self) -> Cards:
        """The cards that this reader has seen."""
        return tuple([laid.card for laid in self.plays if laid.card])

    @property
    def is_all_seen(self) -> bool:
        return all(laid.card for laid in self.plays)

    @property
    def points(self) -> int:
        return count_points(self.cards)

    def add(self, game: Game, card: Card | None, under: bool = False) -> "Trick":
        """The trick after the next player has laid `card`."""
        laid = Laid((self.leader + len(self.plays)) % game.rules.seats, card, under)
        plays = (*self.plays, laid)
        if under or card is None:
            return Trick(self.leader, plays, self.led or game.called_group, self.best)
        order = game.order
        led = self.led or order.group(card)
        if self.best and self.best.card:
            takes = order.beats(card, self.best.card)
        else:
            takes = order.group(card) is led or order.is_trump(card)
        return Trick(self.leader, plays, led, laid if takes else self.best)

    def without_under(self) -> "Trick":
        """As those see it who may not look at the under card."""
        plays = tuple(laid._replace(card=None) if laid.under else laid for laid in self.plays)
        return self._replace(plays=plays)


def trick_of(game: Game, cards: Cards, leader: int = 0) -> Trick:
    trick = Trick(leader)
    for card in cards:
        trick = trick.add(game, card)
    return trick

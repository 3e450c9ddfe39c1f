"""What becomes of every card when many positions are played on by the policy."""

import numpy as np

from schafkopf.cards import Card, Cards
from schafkopf.rules.order import Group
from schafkopf.rules.table import Table
from schafkopf.search.kernels.layout import NO_CARD, Array
from schafkopf.search.rollouts import play_on
from schafkopf.search.translation import encode


class Trace:
    """The tricks from the open one on, once the seat to move has played `first`.

    Each question is answered for every position. A card that lies aside is in no trick.
    """

    def __init__(self, table: Table, positions: Array, first: Card) -> None:
        assert table.game is not None and table.to_move is not None
        self._code = code = encode(table.game)
        self._seat, seats = table.to_move, table.rules.seats
        self._laid = code.mask(table.trick.cards)
        self.outcomes, lines = play_on(code, positions, self._seat, first)
        self._cards = self._with_open_trick(table, positions, lines).reshape(len(lines), -1, seats)
        bits, record = 1 << self._cards, code.record
        is_under = bits == positions["under"][:, None, None]
        self._led = record["group"][self._cards[..., 0]]
        self._led[is_under[..., 0]] = record["called_suit"]
        may_win = (bits & (record["trumps"] | self._led[..., None]) != 0) & ~is_under
        heights = np.where(may_win, self._cards, NO_CARD)
        self._best = heights.min(axis=2)
        self._winners = (table.trick.leader + heights.argmin(axis=2).cumsum(axis=1)) % seats
        side = positions["side"][:, None]
        own = np.where(side >> self._seat & 1, side, np.where(side, ~side, 1 << self._seat))
        self._ours = own >> self._winners & 1 != 0
        self._own, self._hands = own, positions["hands"][:, :seats]
        self._by_declarer = self._winners == table.declarer
        self._trumped = (1 << self._best) & record["trumps"] & ~self._led != 0

    def _with_open_trick(self, table: Table, positions: Array, lines: Array) -> Array:
        laid, place = np.zeros((len(lines), len(table.trick.plays)), np.int64), self._code.place
        for ply, (_, card, under) in enumerate(table.trick.plays):
            laid[:, ply] = place(card) if card and not under else np.log2(positions["under"])
        size = (table.rules.hand_size - len(table.tricks)) * table.rules.seats
        return np.hstack([laid, lines])[:, :size]

    def _of(self, card: Card, tricks: Array) -> Array:
        """Whether `card` falls in one of `tricks`."""
        return _ever((self._cards == self._code.place(card)).any(axis=2) & tricks)

    def ours(self, card: Card) -> Array:
        return self._of(card, self._ours)

    def theirs(self, card: Card) -> Array:
        return self._of(card, ~self._ours)

    def wins(self, card: Card) -> Array:
        return _ever(self._best == self._code.place(card))

    def trumped(self, card: Card) -> Array:
        """An opponent takes its trick by trumping a side suit."""
        return self._of(card, self._trumped & ~self._ours)

    def friend_trumps(self, card: Card) -> Array:
        return self._of(card, self._trumped & self._ours & (self._winners != self._seat))

    def declarer_trumps(self, card: Card) -> Array:
        return self._of(card, self._trumped & self._by_declarer)

    def declarer_takes(self, card: Card) -> Array:
        return self._of(card, self._by_declarer)

    def you_trump(self, suit: Group) -> Array:
        """The seat takes a later trick of `suit` by trumping."""
        is_led = self._led == self._code.mask(self._code.game.order.members(suit))
        return _ever((self._trumped & is_led & (self._winners == self._seat))[:, 1:])

    def we_trump(self) -> Array:
        return _ever(self._trumped & self._ours)

    def they_trump(self) -> Array:
        return _ever(self._trumped & ~self._ours)

    def fat_takes_it(self) -> Array:
        """An opponent takes the open trick with a ten or an ace that he has yet to play."""
        is_fat = (1 << self._best[:, 0]) & self._code.record["fat"] & ~self._laid != 0
        return np.asarray(is_fat & ~self._ours[:, 0])

    def beaten_from_above(self, card: Card) -> Array:
        """An opponent takes the open trick with a trump that ranks above the trump `card`."""
        return np.asarray((self._best[:, 0] < self._code.place(card)) & ~self._ours[:, 0])

    def saved_from_above(self, card: Card) -> Array:
        """Someone on the seat's side does so."""
        return np.asarray((self._best[:, 0] < self._code.place(card)) & self._ours[:, 0])

    def outlasted(self) -> Array:
        """Before the first card, an opponent has as many trumps as anybody on the seat's side."""
        trumps = self._hands & self._code.record["trumps"]
        counts = (trumps[..., None] >> np.arange(len(self._code.deck)) & 1).sum(axis=2)
        is_ours = self._own >> np.arange(counts.shape[1]) & 1
        return np.asarray((counts * (1 - is_ours)).max(axis=1) >= (counts * is_ours).max(axis=1))

    def any_trick(self) -> Array:
        return _ever(self._ours)

    def leads_next(self, card: Card) -> Array:
        """The seat takes the open trick, and leads `card` to the next."""
        is_led = self._cards[:, 1, 0] == self._code.place(card)
        return np.asarray(is_led & (self._winners[:, 0] == self._seat))

    def line(self, number: int) -> Cards:
        """All cards of one position, from the lead to the open trick on."""
        return tuple(self._code.deck[place] for place in self._cards[number].flat)

    def points_with(self, card: Card) -> Array:
        """The card points of the trick in which `card` falls."""
        is_its = (self._cards == self._code.place(card)).any(axis=2)
        return np.asarray((self._code.record["points"][self._cards].sum(axis=2) * is_its).sum(1))


def _ever(tricks: Array) -> Array:
    return np.asarray(tricks.any(axis=1))

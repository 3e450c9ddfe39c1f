"""Which cards are trumps, and which card beats which."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Final

from schafkopf.cards import Card, Cards, Suit
from schafkopf.rules.contracts import Contract


class Trump(Enum):
    TRUMP = "trump"

    def __repr__(self) -> str:
        return "TRUMP"


TRUMP: Final = Trump.TRUMP
Group = Suit | Trump
"""What a card counts as when following suit: its side suit, or trump."""


class CardOrder:
    """The cards of one game in groups, each from high to low."""

    def __init__(self, trumps: Cards, side_suits: Mapping[Suit, Cards]) -> None:
        self.trumps = trumps
        self.side_suits = {suit: cards for suit, cards in side_suits.items() if cards}
        self.groups: tuple[Group, ...] = (TRUMP, *self.side_suits)
        self._group_of: dict[Card, Group] = dict.fromkeys(trumps, TRUMP)
        for suit, cards in side_suits.items():
            self._group_of.update(dict.fromkeys(cards, suit))
        self._places = {card: place for place, card in enumerate(self._group_of)}

    def group(self, card: Card) -> Group:
        return self._group_of[card]

    def is_trump(self, card: Card) -> bool:
        return self._group_of[card] is TRUMP

    def members(self, group: Group) -> Cards:
        return self.trumps if group is TRUMP else self.side_suits.get(group, ())

    def select(self, cards: Iterable[Card], group: Group) -> Cards:
        """Those of `cards` that belong to `group`."""
        group_of = self._group_of
        return tuple([card for card in cards if group_of[card] is group])

    def place(self, card: Card) -> int:
        """The card's position in a sorted deck; within a group, lower is stronger."""
        return self._places[card]

    def beats(self, card: Card, best: Card) -> bool:
        """Whether `card` takes over a trick that `best` holds so far."""
        if self._group_of[card] is self._group_of[best]:
            return self._places[card] < self._places[best]
        return self._group_of[card] is TRUMP

    def sort(self, cards: Iterable[Card]) -> Cards:
        """Trumps first, then suit by suit, each from high to low."""
        return tuple(sorted(cards, key=self._places.__getitem__))


def card_order(deck: Cards, contract: Contract, promoted: Card | None = None) -> CardOrder:
    """The order under `contract`. A `promoted` card heads its side suit, as a called ten does."""

    ranks, suit_order = contract.trump_ranks, contract.definition.suit_order

    def height(card: Card) -> int:
        return -1 if card == promoted else suit_order.index(card.rank)

    top = tuple(Card(suit, rank) for rank in ranks for suit in Suit)
    plain = sorted((card for card in deck if card.rank not in ranks), key=height)
    suits = {suit: tuple(card for card in plain if card.suit is suit) for suit in Suit}
    suit = contract.trump_suit
    return CardOrder(top + (suits.pop(suit) if suit else ()), suits)

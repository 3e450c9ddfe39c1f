"""A player's position in card play, with the questions that the maxims ask about it."""

from collections.abc import Iterable
from functools import cached_property

from schafkopf.cards import Card, Cards
from schafkopf.knowledge.count import Tracker
from schafkopf.maxims.guesses import FAT, Guesses
from schafkopf.rules.contracts import Goal
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.tricks import Trick
from schafkopf.rules.view import View


class Spot:
    def __init__(self, view: View, legal: Cards) -> None:
        assert view.game is not None
        self.view, self.game, self.order, self.trick = view, view.game, view.order, view.trick
        self.cards = tuple(card for card in legal if card != view.under)
        """The choice, from high to low. An under card waits until it is forced."""
        self.tracker = Tracker(view)
        self.guesses = Guesses(self.tracker)
        self.sides = self.tracker.sides
        self.is_declarer = view.seat == view.declarer
        self.is_declaring = view.seat in self.sides.declarers
        self.best = view.trick.best.card if view.trick.best else None
        self._after: dict[Card, Trick] = {}
        self._chances: dict[Card, float] = {}

    def held(self, group: Group) -> Cards:
        return self.order.select((c for c in self.view.hand if c != self.view.under), group)

    def suit_of(self, card: Card) -> Cards:
        """The player's cards of the group that `card` belongs to."""
        return self.held(self.order.group(card))

    @cached_property
    def trumps(self) -> Cards:
        """Those that may be played."""
        return self.order.select(self.cards, TRUMP)

    @cached_property
    def side_cards(self) -> Cards:
        return tuple(card for card in self.cards if card not in self.trumps)

    @cached_property
    def takers(self) -> Cards:
        """The cards that would hold the trick for now."""
        return tuple(card for card in self.cards if self.after(card).winner == self.view.seat)

    @cached_property
    def losers(self) -> Cards:
        return tuple(card for card in self.cards if card not in self.takers)

    @cached_property
    def rivals(self) -> tuple[int, ...]:
        """Everyone who is not certainly on the player's side."""
        own = {self.view.seat, *self.sides.friends(self.view.seat)}
        return tuple(seat for seat in range(self.view.rules.seats) if seat not in own)

    @cached_property
    def rival_trumps(self) -> Cards:
        """The trumps that an opponent may hold."""
        may_hold, out = self.tracker.may_hold, self.tracker.trumps_out
        return tuple(card for card in out if any(may_hold(seat, card) for seat in self.rivals))

    @cached_property
    def later(self) -> tuple[int, ...]:
        """Who plays to this trick after the player."""
        return self.tracker.still_to_play(self.trick)[1:]

    @property
    def open_call(self) -> Card | None:
        """The called card, until its suit has been led."""
        return None if self.view.called_suit_led else self.game.called

    @property
    def is_single_game(self) -> bool:
        return not self.game.contract.has_partner

    @property
    def needs_a_trick(self) -> bool:
        """To be able to win a leaster."""
        view, is_leaster = self.view, self.game.contract.goal is Goal.FEWEST_POINTS
        return is_leaster and view.rules.leaster_needs_trick and not view.tricks_won(view.seat)

    def after(self, card: Card) -> Trick:
        if card not in self._after:
            self._after[card] = self.trick.add(self.game, card)
        return self._after[card]

    def chance(self, card: Card) -> float:
        """How likely the player's side is to get the trick if he plays `card`."""
        trick = self.after(card)
        holding = card if trick.winner == self.view.seat else self.losers[0]
        if holding not in self._chances:
            self._chances[holding] = self.guesses.ours(trick)
        return self._chances[holding]

    def is_ours(self, card: Card) -> bool:
        """Whether the player's side is certain of the trick if he plays `card`."""
        trick = self.after(card)
        return trick.winner not in self.rivals and self.tracker.is_safe(trick)

    def guarded_ten(self, card: Card) -> Card | None:
        """The ten that would be left bare, with its ace still out, if `card` went."""
        suit = self.suit_of(card)
        if len(suit) != 2 or card != suit[1] or self.order.is_trump(card):
            return None
        return suit[0] if suit[0].points == FAT and not self.tracker.is_highest(suit[0]) else None

    def lowest(self, cards: Iterable[Card]) -> Card:
        return max(cards, key=self.order.place)

    def cheapest(self, cards: Iterable[Card]) -> Card:
        return min(cards, key=lambda card: (card.points, -self.order.place(card)))

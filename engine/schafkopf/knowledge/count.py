"""Card tracking: what a seat knows for certain about the cards and the score."""

from collections.abc import Iterable
from functools import cached_property

from schafkopf.cards import Card, Cards, count_points
from schafkopf.knowledge.sides import Sides, sides
from schafkopf.knowledge.whereabouts import ASIDE, Whereabouts
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.tricks import Trick
from schafkopf.rules.view import View


class Tracker:
    """An under card takes no trick and follows only the called suit, so no hand "holds" it."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.order = view.order
        self.whereabouts = Whereabouts(view)
        self.unseen = self.whereabouts.unseen
        """From high to low. Some may lie in the blind or the bury, or be the under card."""
        self._possible = {
            **self.whereabouts.possible,
            view.seat: set(view.hand) - {view.under},
        }

    @cached_property
    def sides(self) -> Sides:
        return sides(self.view, self.whereabouts)

    @cached_property
    def _out(self) -> dict[Group, Cards]:
        held = set().union(*(c for p, c in self.whereabouts.possible.items() if p != ASIDE))
        cards = [card for card in self.unseen if card in held]
        return {group: self.order.select(cards, group) for group in self.order.groups}

    def out(self, group: Group) -> Cards:
        """The cards of `group` that other players may still hold, from high to low."""
        return self._out.get(group, ())

    @property
    def trumps_out(self) -> Cards:
        return self.out(TRUMP)

    def higher_out(self, card: Card) -> Cards:
        """The cards of its own group that beat `card` and that others may still hold."""
        place = self.order.place
        return tuple([c for c in self.out(self.order.group(card)) if place(c) < place(card)])

    def is_highest(self, card: Card) -> bool:
        """Whether no other player can hold a higher card of its group."""
        return not self.higher_out(card)

    def highest_left(self, group: Group) -> Card | None:
        """The best card of `group` that may still be played, the seat's own included."""
        own = self.order.select(self._possible[self.view.seat], group)
        return min((*own, *self.out(group)), key=self.order.place, default=None)

    def may_hold(self, seat: int, card: Card) -> bool:
        return card in self._possible[seat]

    def holders(self, card: Card) -> tuple[int, ...]:
        """The seats that may hold `card`."""
        return tuple(seat for seat in range(self.view.rules.seats) if self.may_hold(seat, card))

    def possible(self, seat: int, group: Group) -> Cards:
        """The cards of `group` that `seat` may hold, from high to low."""
        cards = self._possible[seat]
        return tuple([card for card in self.order.members(group) if card in cards])

    def is_void(self, seat: int, group: Group) -> bool:
        return self._possible[seat].isdisjoint(self.order.members(group))

    def must_follow(self, seat: int, group: Group) -> bool:
        """Whether `seat` certainly has a card that it would have to play to a lead of `group`."""
        view, where = self.view, self.whereabouts
        if seat == view.declarer and view.game and group is view.game.called_group:
            has_under = view.went_under and not view.called_suit_led
            if has_under or where.caller_has_suit:
                return True
        cards = self.possible(seat, group)
        if seat == view.seat:
            return bool(cards)
        if len(self._possible[seat]) - len(cards) < where.sizes[seat]:
            return True
        return any(len(where.places(card)) == 1 for card in cards)

    def still_to_play(self, trick: Trick) -> tuple[int, ...]:
        seats = self.view.rules.seats
        return tuple([(trick.leader + n) % seats for n in range(len(trick.plays), seats)])

    def threats(self, trick: Trick, seat: int) -> Cards:
        """The cards with which `seat` may yet take over `trick`, which has been led to."""
        led, best = trick.led, trick.best.card if trick.best else None
        if led is None:
            return ()
        cards = self.possible(seat, led)
        if led is not TRUMP and not self.must_follow(seat, led):
            cards = self.possible(seat, TRUMP) + cards
        return tuple([card for card in cards if best is None or self.order.beats(card, best)])

    def is_safe(self, trick: Trick) -> bool:
        """Whether `trick` is certain to stay with the side that holds it now."""
        friends = self.sides.friends(trick.winner)
        rivals = (seat for seat in self.still_to_play(trick) if seat not in friends)
        return trick.best is not None and not any(self.threats(trick, seat) for seat in rivals)

    def points_of(self, seats: Iterable[int]) -> int:
        """The points seen in these seats' tricks, and the bury if this seat has seen it count."""
        view, side = self.view, set(seats)
        won = [trick for trick in view.tricks if trick.winner in side]
        bury_counts = view.declarer in side and (bool(won) or not view.rules.bury_needs_trick)
        return sum(trick.points for trick in won) + count_points(view.bury) * bury_counts

    @property
    def declarers_points(self) -> int:
        """What the declaring side has at least."""
        return self.points_of(self.sides.declarers)

    @property
    def defenders_points(self) -> int:
        """What the defenders have at least."""
        return self.points_of(self.sides.defenders)

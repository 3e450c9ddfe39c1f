"""Rough chances, where tracking gives no certainty. Reasons word them as "probably"."""

from functools import cached_property
from math import prod

from schafkopf.cards import Card, Rank
from schafkopf.knowledge.count import Tracker
from schafkopf.knowledge.whereabouts import ASIDE
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.tricks import Trick

FAT = 10
"""Tens and aces."""
KING_POINTS = Rank.KING.points

# How much likelier than another player the declarer is to hold a given card.
_CALLER_TRUMP, _LONER_TRUMP, _LONER_ACE = 1.8, 3.5, 1.5
_CALLER_SIDE, _LONER_SIDE, _PICKER_SIDE = 0.6, 0.35, 0.25
_BURIED_TRUMP = 0.05

# How much likelier each sign makes it that a player is the partner.
_SIGNS = {"led-trump": 8.0, "smeared": 4.0, "led-side-suit": 0.2}


class Guesses:
    def __init__(self, tracker: Tracker) -> None:
        self._tracker = tracker
        self._view = tracker.view
        self._shares: dict[Card, dict[int, float]] = {}
        self._voids: dict[tuple[int, Group], float] = {}

    @cached_property
    def signs(self) -> dict[int, list[str]]:
        """What each player in doubt has done that hints at his side."""
        view, sides = self._view, self._tracker.sides
        known = sides.declarers | sides.defenders
        found: dict[int, list[str]] = {s: [] for s in range(view.rules.seats) if s not in known}
        for trick in view.all_tricks if found else ():
            if trick.plays and trick.leader in found:
                found[trick.leader].append("led-trump" if trick.led is TRUMP else "led-side-suit")
            seats = [laid.seat for laid in trick.plays]
            if trick.winner == view.declarer and trick.winner in seats:
                for seat, card, _ in trick.plays[seats.index(trick.winner) :]:
                    is_fat = seat in found and card and card.points >= FAT
                    # A fat card that follows suit may have been forced.
                    if is_fat and card and view.order.group(card) is not trick.led:
                        found[seat].append("smeared")
        return found

    @cached_property
    def _declaring(self) -> dict[int, float]:
        weights = {s: prod(_SIGNS[sign] for sign in signs) for s, signs in self.signs.items()}
        card = self._view.partner_card
        may_be_alone = card is not None and ASIDE in self._tracker.whereabouts.places(card)
        total = sum(weights.values()) + may_be_alone
        chances = {seat: weight / total for seat, weight in weights.items()}
        return chances | dict.fromkeys(self._tracker.sides.declarers, 1.0)

    def friend(self, seat: int) -> float:
        """The chance that `seat` is on the viewer's side."""
        declaring = self._declaring.get(seat, 0.0)
        return declaring if self._view.seat in self._tracker.sides.declarers else 1 - declaring

    def holds(self, seat: int, card: Card) -> float:
        if card not in self._shares:
            where = self._tracker.whereabouts
            weights = {p: where.sizes[p] * self._leaning(p, card) for p in where.places(card)}
            total = sum(weights.values())
            self._shares[card] = {place: weight / total for place, weight in weights.items()}
        return self._shares[card].get(seat, 0.0)

    def _leaning(self, place: int, card: Card) -> float:
        view = self._view
        if view.declarer is None or place not in (view.declarer, ASIDE):
            return 1.0
        is_trump = self._tracker.order.is_trump(card)
        if place == ASIDE:
            return _BURIED_TRUMP if is_trump else 1.0
        is_alone = view.contract is not None and not view.contract.has_partner
        if view.is_muss and not is_alone:
            return 1.0
        if is_trump:
            return _LONER_TRUMP if is_alone and view.rules.seats > 3 else _CALLER_TRUMP
        if is_alone and card.points > FAT:
            return _LONER_ACE
        if view.rules.has_picking:
            return _PICKER_SIDE
        return _LONER_SIDE if is_alone and len(view.order.trumps) > 4 else _CALLER_SIDE

    def void(self, seat: int, group: Group) -> float:
        if (seat, group) not in self._voids:
            lacks = (1 - self.holds(seat, card) for card in self._tracker.out(group))
            follows = self._tracker.must_follow(seat, group)
            self._voids[seat, group] = 0.0 if follows else prod(lacks)
        return self._voids[seat, group]

    def ours(self, trick: Trick) -> float:
        """The chance that the viewer's side gets `trick`, if all to come play their best card."""
        tracker, game, led = self._tracker, self._view.game, trick.led
        assert game is not None and led is not None
        best = trick.best.card if trick.best else None
        later = tracker.still_to_play(trick)
        friend = {seat: self.friend(seat) for seat in later}
        declaring = self._view.seat in tracker.sides.declarers
        is_search = led is game.called_group and not self._view.called_suit_led
        may_trump = {seat: 1.0 if led is TRUMP else self.void(seat, led) for seat in later}
        rivals = tracker.trumps_out + (() if led is TRUMP else tracker.out(led))
        ours, still_open = 0.0, 1.0
        for card in rivals if later else ():
            if best and not tracker.order.beats(card, best):
                break
            is_trump, falls = tracker.order.is_trump(card), 0.0
            for seat in later:
                held, free = self.holds(seat, card), may_trump[seat] if is_trump else 1.0
                side = friend[seat]
                if card == game.called:
                    side = declaring
                elif is_search and seat in self.signs:
                    side = not declaring  # The partner would have to play the called card.
                ours += still_open * held * free * side
                falls += held * free
                if is_trump and free < 1:
                    may_trump[seat] = free * (1 - held) / (1 - free * held)
            still_open *= 1 - falls
        return ours + still_open * self.friend(trick.winner)

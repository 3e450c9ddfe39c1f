"""What is certain after a card, whatever the others hold and play. That is never given as odds."""

from functools import cached_property

from schafkopf.cards import Card, Cards
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Fact
from schafkopf.rules.tricks import Trick

_FEW_DEALS = 2000

Seating = tuple[tuple[Cards, ...], int]
"""The hands of those who have yet to play, and the seats of the declaring side as bits."""


class Proofs:
    """Each answer is None if it could go either way, or if that is not known."""

    def __init__(self, spot: Spot) -> None:
        self.spot = spot

    def of(self, after: Card, event: str, about: tuple[Fact, ...]) -> bool | None:
        """Of an event that a `Trace` knows, but for who gets the open trick."""
        spot, tracker = self.spot, self.spot.tracker
        if spot.view.under in (after, *about):
            return None
        trick = spot.after(after)
        threats = [card for seat in spot.later for card in tracker.threats(trick, seat)]
        match event, about:
            case "wins", (card,) if card == after:
                return True if after in spot.takers and not threats else None
            case "wins" | "ours" | "theirs", (Card() as kept,) if kept != after:
                is_top = kept in spot.view.hand and tracker.is_highest(kept)
                return event != "theirs" if is_top and spot.order.is_trump(kept) else None
            case "fat_takes_it", ():
                return None if any(card.points >= FAT for card in threats) else False
            case "friend_trumps", (card,) if card == after and not spot.trick.plays:
                return False if after in spot.trumps else None
        return None

    def trick(self, after: Card) -> bool | None:
        """Whether the seat's side gets the open trick, because nobody can take it over."""
        spot, trick = self.spot, self.spot.after(after)
        if spot.view.declarer is not None and spot.is_ours(after):
            return True
        is_lost = trick.winner in spot.sides.foes(spot.view.seat) and spot.tracker.is_safe(trick)
        return False if is_lost else None

    def forced_trick(self, after: Card) -> bool | None:
        """The same where few deals fit, in each of which somebody may have to go over."""
        trick, fates = self.spot.after(after), set[bool]()
        for seating in self._seatings:
            fates |= {self._is_ours(trick, seating, is_helped) for is_helped in (True, False)}
            if len(fates) > 1:
                return None
        return next(iter(fates), None)

    @cached_property
    def _seatings(self) -> set[Seating]:
        from schafkopf.search.rollouts import catch_up
        from schafkopf.search.sampler import Sampler

        view = self.spot.view
        if view.went_under or not self.spot.game.contract.has_sides:
            return set()
        sampler = Sampler(view)
        if sampler.count > _FEW_DEALS:
            return set()
        positions = catch_up(view, sampler.every())[0]
        later = positions["hands"][:, list(self.spot.later)].tolist()
        masks = set(zip(map(tuple, later), positions["side"].tolist(), strict=True))
        return {(tuple(map(sampler.code.cards, hands)), side) for hands, side in masks}

    def _is_ours(self, trick: Trick, seating: Seating, is_helped: bool) -> bool:
        """If one side goes as high as it can, and the other stays as low."""
        spot, (hands, side), led = self.spot, seating, trick.led
        assert led is not None

        def is_friend(seat: int) -> bool:
            return side >> seat & 1 == side >> spot.view.seat & 1

        for seat, hand in zip(spot.later, hands, strict=True):
            cards = spot.order.sort(spot.order.select(hand, led) or hand)
            trick = trick.add(spot.game, cards[0 if is_friend(seat) == is_helped else -1])
        return is_friend(trick.winner)

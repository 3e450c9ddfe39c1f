"""A position seen with open cards. Only for checking claims: no hint is ever made from it."""

from collections.abc import Callable, Collection, Iterable
from functools import cached_property

from schafkopf.cards import Card, Cards, count_points
from schafkopf.maxims.bury import best_bury
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.hands import Holding
from schafkopf.maxims.prospects import holding_in
from schafkopf.rules.actions import Action, Announce, Bury, Play
from schafkopf.rules.contracts import Contract
from schafkopf.rules.deal import Deal
from schafkopf.rules.game import Game
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.results import schneider_limit
from schafkopf.rules.tricks import Trick
from schafkopf.rules.view import View

Check = Callable[..., object]
"""Takes a `Truth` and a statement's facts, and gives something true if the statement is."""


class Truth:
    def __init__(
        self, deal: Deal, seat: int, action: Action | None, plan: Contract | None = None
    ) -> None:
        """`action` is the move that is advised, and `plan` the game that a hand is judged for."""
        self.deal, self.seat, self.action, self.plan = deal, seat, action, plan
        self.order, self.hand = deal.order, deal.hands[seat] or ()
        seats, declarers = range(deal.rules.seats), deal.declarers
        self.is_declaring = seat in declarers
        self.side = {each for each in seats if (each in declarers) == self.is_declaring}
        self.foes, self.others = set(seats) - self.side, set(seats) - {seat}
        self.later = [
            (seat + n) % len(seats) for n in seats[1 : len(seats) - len(deal.trick.plays)]
        ]
        self.has_trick = bool(deal.tricks_won(seat))

    @property
    def card(self) -> Card:
        assert isinstance(self.action, Play) and self.action.card
        return self.action.card

    @property
    def game(self) -> Game:
        assert self.deal.game is not None
        return self.deal.game

    @cached_property
    def view(self) -> View:
        return self.deal.view(self.seat)

    def holding(self, game: Contract | None = None, without: Cards = ()) -> Holding:
        """The hand as far as it is dealt, with an opening lead; for going alone, as it is kept."""
        rules = self.deal.rules
        if rules.has_picking and self.action == Announce(rules.lone_contract):
            without = best_bury(Game(rules, rules.lone_contract), self.view.hand)
        hand = tuple(card for card in self.view.hand_before_trick if card not in without)
        game = game or self.plan
        return holding_in(rules, hand, game) if game else Holding(self.order, hand)

    @property
    def buried(self) -> Cards:
        return self.action.cards if isinstance(self.action, Bury) else ()

    def held(self, seats: Iterable[int], group: Group) -> Cards:
        cards = (card for seat in seats for card in self.deal.hands[seat] or ())
        return self.order.select((card for card in cards if card != self.deal.under), group)

    def own(self, card: Card | None = None) -> Cards:
        return self.order.sort(self.held([self.seat], self.order.group(card or self.card)))

    def is_top(self, card: Card, seats: Iterable[int]) -> bool:
        return not any(self.order.beats(c, card) for c in self.held(seats, self.order.group(card)))

    def is_unplayed(self, card: Card) -> bool:
        return card not in (*self.view.played, *self.hand)

    def leads_of(self, seat: int) -> set[Group]:
        tricks = self.deal.all_tricks
        return {trick.led for trick in tricks if trick.leader == seat and trick.led}

    def has_smeared(self, seat: int) -> bool:
        tricks = (t for t in self.deal.all_tricks if t.winner == self.deal.declarer)
        cards = (laid.card for trick in tricks for laid in trick.plays if laid.seat == seat)
        return any(card and card.points >= FAT for card in cards)

    def points_of(self, seats: Collection[int]) -> int:
        bury = count_points(self.deal.bury) * (self.deal.declarer in seats)
        return bury + sum(self.deal.points[seat] for seat in seats)

    @cached_property
    def legal(self) -> list[Card]:
        return [card for card in self.view.legal_cards() if card != self.deal.under]

    @cached_property
    def takers(self) -> Cards:
        trick = self.deal.trick
        return self.order.sort(c for c in self.legal if trick.add(self.game, c).winner == self.seat)

    @cached_property
    def endings(self) -> list[Trick]:
        """Every way in which the trick can be finished."""
        deals, done = [self.deal.apply(Play(self.card))], len(self.deal.tricks)
        while len(deals[0].tricks) == done:
            deals = [deal.without_kontra() for deal in deals]
            deals = [deal.apply(Play(card)) for deal in deals for card in _telling_cards(deal)]
        return [deal.tricks[-1] for deal in deals]

    def overtakers(self, seats: Collection[int]) -> Cards:
        """The cards with which those of `seats` who play later can go over, after the card."""
        trick = self.deal.trick.add(self.game, self.card)
        assert trick.led and trick.best
        led, best = trick.led, trick.best.card
        later = ([seat] for seat in self.later if seat in seats)
        cards = (it for seat in later for it in self.held(seat, led) or self.held(seat, TRUMP))
        return tuple(it for it in cards if best is None or self.order.beats(it, best))

    def is_ours(self, points: int = 0) -> bool:
        return all(t.winner in self.side and t.points >= points for t in self.endings)

    def reaches(self, total: int) -> bool:
        return self.is_ours(total - self.points_of(self.side))

    def is_schneider(self, points: int, own_side: bool) -> bool:
        limit = schneider_limit(self.deal.rules, declarers_won=own_side != self.is_declaring)
        return limit is not None and points <= limit

    def cannot_beat(self, seats: Collection[int]) -> bool:
        return all(trick.winner not in seats for trick in self.endings)


def _telling_cards(deal: Deal) -> set[Card]:
    """The highest, the lowest and the cheapest card: no other ends the trick worse or better."""
    assert deal.to_move is not None
    cards = tuple(card for card in deal.hands[deal.to_move] or () if not deal.refusal(Play(card)))
    able = deal.order.sort(card for card in cards if card != deal.under) or cards
    return {able[0], able[-1], min(cards, key=lambda card: card.points)}

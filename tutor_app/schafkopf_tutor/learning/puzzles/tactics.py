"""What sets the right card apart from a tempting one. Each predicate names a theme."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from schafkopf.cards import Card, Cards, Rank
from schafkopf.coach.easy import easy_card
from schafkopf.maxims import advise
from schafkopf.maxims.guesses import FAT
from schafkopf.maxims.spot import Spot
from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP, Group
from schafkopf.rules.view import View
from schafkopf_tutor.learning.puzzles.sides import side_of


class Tactic(NamedTuple):
    theme: str
    name: str
    """Its sentence in ``tactic.yaml``."""
    facts: Mapping[str, Fact]

    @property
    def move(self) -> Statement:
        return Statement(f"tactic.{self.name}", **self.facts)

    @property
    def hint(self) -> Statement:
        return Statement(f"tactic.{self.theme}-hint")


@dataclass(frozen=True)
class Dilemma:
    view: View
    card: Card
    other: Card
    """The one that tempts, and fails."""
    deal: Deal | None = None
    """Only if the learner may see all cards."""

    @cached_property
    def spot(self) -> Spot:
        return Spot(self.view, self.view.legal_cards())

    @cached_property
    def friends(self) -> frozenset[int]:
        if self.deal is None:
            return self.spot.sides.friends(self.view.seat)
        return side_of(self.deal, self.view.seat) - {self.view.seat}

    @cached_property
    def foes(self) -> frozenset[int]:
        if self.deal is None:
            return self.spot.sides.foes(self.view.seat)
        return frozenset(range(self.view.rules.seats)) - self.friends - {self.view.seat}

    def has(self, seat: int, group: Group) -> bool:
        """With hidden cards: whether the seat may still have it."""
        if self.deal is None:
            return not self.spot.tracker.is_void(seat, group)
        return bool(self.view.order.select(self.deal.hands[seat] or (), group))

    def may_take(self, seat: int) -> bool:
        """Whether `seat`, who has yet to play, can go over the trick as it stands."""
        trick, order = self.view.trick, self.view.order
        if self.deal is None or trick.led is None or self.spot.best is None:
            return bool(self.spot.tracker.threats(trick, seat))
        hand = self.deal.hands[seat] or ()
        return any(order.beats(it, self.spot.best) for it in order.select(hand, trick.led) or hand)

    def trumpers(self, seats: frozenset[int]) -> tuple[Seat, ...]:
        """Those who lack the suit of the right card, but not trumps."""
        found = (s for s in seats if not self.has(s, self.card.suit) and self.has(s, TRUMP))
        return tuple(map(Seat, sorted(found)))

    def named(self, theme: str, name: str = "", **facts: Fact) -> Tactic:
        return Tactic(theme, name or theme, {"card": self.card, "other": self.other, **facts})


def obvious_card(view: View) -> Card:
    """What the rules of thumb play."""
    action = advise(view).action
    assert isinstance(action, Play) and action.card
    return action.card


def tempting_card(view: View, wrong: Cards) -> Card:
    """Of the `wrong` cards, that of the rules of thumb, else a beginner's, else the richest."""
    usual, habit = obvious_card(view), easy_card(view).action
    return max(wrong, key=lambda card: (card == usual, Play(card) == habit, card.points))


def tactic_of(dilemma: Dilemma) -> Tactic | None:
    predicates = _FOLLOWING if dilemma.view.trick.plays else _LEADING
    return next((found for predicate in predicates for found in predicate(dilemma)), None)


def _called_suit(it: Dilemma) -> Iterator[Tactic]:
    called, spot = it.spot.open_call, it.spot
    if called and it.card in it.view.order.members(called.suit) and it.card != called:
        if called in it.view.hand:
            yield it.named("running-away", called=called)
        elif not spot.is_declaring and it.other not in spot.suit_of(it.card):
            yield it.named("seeking", called=called, suit=called.suit)


def _trump_lead(it: Dilemma) -> Iterator[Tactic]:
    spot = it.spot
    if it.card not in spot.trumps:
        return
    if it.other in spot.trumps:
        is_higher = spot.order.beats(it.card, it.other)
        yield it.named("which-trump", "higher-trump" if is_higher else "lower-trump")
    elif foes := tuple(Seat(seat) for seat in sorted(it.foes) if it.has(seat, TRUMP)):
        theme = "drawing-trumps" if spot.is_declaring else "trump-in-defence"
        yield it.named(theme, who=foes)


def _side_lead(it: Dilemma) -> Iterator[Tactic]:
    spot, suit = it.spot, it.card.suit
    if it.card in spot.trumps:
        return
    if it.other in spot.suit_of(it.card):
        is_higher = spot.order.beats(it.card, it.other)
        yield it.named("which-lead", "higher-lead" if is_higher else "lower-lead", suit=suit)
    elif friends := it.trumpers(it.friends):
        yield it.named("letting-a-friend-trump", who=friends, suit=suit)
    elif foes := it.trumpers(it.foes):
        yield it.named("forcing", who=foes, suit=suit)
    elif spot.tracker.is_highest(it.card):
        yield it.named("cashing", suit=suit)
    elif it.other in spot.trumps:
        yield it.named("keeping-trumps", suit=suit)
    else:
        yield it.named("which-lead", "other-suit", suit=suit)


def _going_over(it: Dilemma) -> Iterator[Tactic]:
    spot, holder = it.spot, Seat(it.view.trick.winner)
    if it.card not in spot.takers or spot.best is None:
        return
    if it.other in spot.takers:
        is_higher = spot.order.beats(it.card, it.other)
        yield it.named("going-high" if is_higher else "winning-low", best=spot.best)
    elif holder in it.friends:
        yield it.named("overtaking-a-friend", who=holder, best=spot.best)
    elif it.card in spot.trumps and not spot.order.is_trump(spot.best):
        yield it.named("taking-the-trick", "trumping-in", best=spot.best)
    else:
        yield it.named("taking-the-trick", best=spot.best)


def _staying_under(it: Dilemma) -> Iterator[Tactic]:
    spot, card, other, holder = it.spot, it.card, it.other, Seat(it.view.trick.winner)
    if card in spot.takers or spot.best is None:
        return
    behind = tuple(Seat(seat) for seat in spot.later if seat in it.friends and it.may_take(seat))
    if card.points - other.points >= Rank.KING.points and holder in it.friends:
        yield it.named("smearing", who=holder, points=card.points)
    elif other in spot.takers:
        yield it.named("ducking", best=spot.best)
    elif card.points >= FAT > other.points and behind:
        yield it.named("smearing", "smearing-ahead", who=behind, points=card.points)
    elif other.points >= FAT > card.points:
        yield it.named("holding-back", points=other.points)
    elif card in spot.side_cards and spot.suit_of(card) == (card,) and spot.held(TRUMP):
        yield it.named("making-a-void", suit=card.suit)
    else:
        yield it.named("what-to-keep")


_LEADING: tuple[Callable[[Dilemma], Iterator[Tactic]], ...] = (
    _called_suit,
    _trump_lead,
    _side_lead,
)
_FOLLOWING: tuple[Callable[[Dilemma], Iterator[Tactic]], ...] = (_going_over, _staying_under)

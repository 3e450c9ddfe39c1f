"""What a card does in the open trick and what it risks, as far as its player can be certain."""

from collections.abc import Iterable, Iterator
from functools import reduce

from schafkopf.cards import Card, Cards
from schafkopf.maxims.spot import Spot
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf.rules.view import View

_MOST_NAMED = 2


def effect(view: View, card: Card) -> Statement:
    """In a game of points with two sides, for any legal card but an under card."""
    parts = _Effect(Spot(view, view.legal_cards()), card).parts()
    return reduce(lambda a, b: Statement("effect.joined", first=a, second=b), parts)


class _Effect:
    def __init__(self, spot: Spot, card: Card) -> None:
        self.spot, self.card, self.tracker = spot, card, spot.tracker
        self.trick, self.group = spot.after(card), spot.order.group(card)
        self.friends = spot.sides.friends(spot.view.seat)
        self.able = tuple(Seat(s) for s in spot.later if self.tracker.threats(self.trick, s))
        """Those who may still go over the trick."""
        self.dangers = tuple(seat for seat in self.able if seat not in self.friends)

    def say(self, name: str, **facts: Fact) -> Statement:
        return Statement(f"effect.{name}", card=self.card, **facts)

    def threats(self, seats: Iterable[int]) -> Cards:
        cards = {card for seat in seats for card in self.tracker.threats(self.trick, seat)}
        return self.spot.order.sort(cards)

    def parts(self) -> Iterator[Statement]:
        best = self.spot.best
        if best is None:
            yield from self._trump_lead() if self.group is TRUMP else self._side_lead()
        elif self.card in self.spot.takers:
            yield self._going_over(best)
        else:
            yield from self._staying_under(best)

    def _trump_lead(self) -> Iterator[Statement]:
        if not self.spot.rival_trumps:
            yield self.say("lone-trump")
        elif not (higher := self.threats(self.dangers)):
            yield self.say("top-trump")
        elif len(higher) <= _MOST_NAMED:
            yield self.say("trump-below", higher=higher)
        else:
            yield self.say("low-trump", count=len(higher))

    def _side_lead(self) -> Iterator[Statement]:
        spot, suit, called = self.spot, self.group, self.spot.open_call
        higher = self.tracker.higher_out(self.card)
        is_seeking = called and called.suit is suit and called not in spot.view.hand
        if called and is_seeking and not spot.view.rules.withhold_sow:
            yield self.say("to-partner" if spot.is_declaring else "seeks", called=called)
        elif not self.tracker.out(suit):
            yield self.say("last-of-suit", suit=suit)
            if not self.dangers:
                yield self.say("cannot-be-trumped")
            return
        elif higher:
            yield self.say("below", top=higher[0], suit=suit)
        else:
            yield self.say("top-of-suit", suit=suit)
        trumpers = [seat for seat in self.able if spot.order.select(self.threats([seat]), TRUMP)]
        void = tuple(seat for seat in trumpers if self.tracker.is_void(seat, suit))
        if rivals := tuple(seat for seat in void if seat in self.dangers):
            yield self.say("may-trump", who=rivals, suit=suit)
        elif any(seat in self.dangers for seat in trumpers):
            # Whoever holds the sought card must follow, though nobody knows yet who that is.
            if not (is_seeking and self._caller_must_follow()):
                yield self.say("may-be-trumped", suit=suit)
        elif not self.dangers:
            yield self.say("cannot-be-trumped")
        if friends := tuple(seat for seat in void if seat in self.friends):
            yield self.say("friend-may-trump", who=friends, suit=suit)

    def _caller_must_follow(self) -> bool:
        caller = self.spot.view.declarer
        if caller is None or self.spot.is_declaring:
            return False
        return self.tracker.must_follow(caller, self.group)

    def _going_over(self, best: Card) -> Statement:
        holder = Seat(self.spot.trick.winner)
        step = "trumps" if self.group is TRUMP is not self.spot.order.group(best) else "goes-over"
        if holder in self.friends:
            step = "trumps-a-friend" if step == "trumps" else "over-a-friend"
        over = self.say(step, best=best, who=holder)
        if not self.spot.later:
            return self.say("takes", over=over, points=self.trick.points)
        if not self.dangers:
            return self.say("secures", over=over, points=self.trick.points)
        if len(higher := self.threats(self.dangers)) <= _MOST_NAMED:
            return self.say("open-to", over=over, who=self.dangers, higher=higher)
        return self.say("still-open", over=over, who=self.dangers)

    def _staying_under(self, best: Card) -> Iterator[Statement]:
        holder, sides = Seat(self.trick.winner), self.spot.sides
        is_foe = holder in sides.foes(self.spot.view.seat)
        whose = "friend" if holder in self.friends else "foe" if is_foe else "stranger"
        added = self.say("adds" if self.card.points else "adds-nothing", points=self.card.points)
        yield self.say(f"leaves-to-{whose}", who=holder, added=added)
        if rivals := tuple(seat for seat in self.able if seat not in sides.friends(holder)):
            is_help = is_foe and set(rivals) <= self.friends
            yield self.say("friend-behind" if is_help else "rival-behind", who=rivals, best=best)
        elif whose == "friend" and not self.friends.issuperset(self.spot.later):
            yield self.say("stays-ours")
        elif is_foe and self.friends.intersection(self.spot.later):
            yield self.say("stays-theirs")

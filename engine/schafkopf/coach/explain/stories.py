"""By which step the worse card goes wrong in a counterexample."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

from schafkopf.cards import TOTAL_POINTS, Card
from schafkopf.coach.assessment import Counterexample
from schafkopf.coach.comparison.lies import Mishap, losses
from schafkopf.coach.comparison.trial import Trial
from schafkopf.coach.plan.stock import Stock
from schafkopf.coach.plan.targets import Prize, leeway, target_of
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.actions import Play
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.tricks import Trick

_USUAL_SWING = 0.03


class Story(NamedTuple):
    example: Counterexample
    tricks: tuple[Trick, ...]
    """Those that it tells of, in either line."""
    told: Statement

    @property
    def trick(self) -> Trick:
        """The one that makes the difference."""
        return self.tricks[0]

    @property
    def has_cause(self) -> bool:
        return self.told.id not in ("ends-worse", "changes-sides")

    @property
    def shows_a_loss(self) -> bool:
        return self.told.id != "ends-worse"


def best_story(trial: Trial, mishap: Mishap, examples: Iterable[Counterexample]) -> Story | None:
    """Of the first example that shows a cause, and about `mishap` if it shows that.

    Failing that, of the first that shows what is lost.
    """
    loss = vague = None
    for example in examples:
        lines = _Lines(trial, example)
        if story := next(filter(lines.is_sound, lines.stories(mishap)), None):
            return story
        loss = loss or next(filter(lines.is_sound, lines.lost_cards()), None)
        vague = vague or lines.story("ends-worse", lines.open_trick(example.wrong))
    return loss or vague


class _Lines:
    def __init__(self, trial: Trial, example: Counterexample) -> None:
        self.trial, self.example = trial, example
        self.right, self.wrong = example.right, example.wrong
        seat, declarers = trial.view.seat, example.deal.declarers
        self.has_sides = trial.spot.game.contract.has_sides
        seats = range(trial.view.rules.seats) if self.has_sides else (seat,)
        self.side = {each for each in seats if (each in declarers) == (seat in declarers)}

    def open_trick(self, end: Deal) -> Trick:
        return end.tricks[len(self.trial.view.tricks)]

    def is_sound(self, story: Story) -> bool:
        """Not if the loss comes from the play-out, and not from the worse card.

        That card must also lose with best play, and the seat must not throw more after it.
        """
        if self.example.is_solved or not self.has_sides:
            return True
        if self._first_values[self.trial.card] <= self._first_values[self.trial.other]:
            return False
        deal, wrong = self.example.deal, self.wrong
        told = [wrong.tricks.index(it) + 1 for it in story.tricks if it in wrong.tricks]
        for move in wrong.moves[len(deal.moves) :]:
            if len(deal.tricks) >= max(told, default=0):
                break
            if not isinstance(move.action, Play):
                continue
            card = move.action.card
            if card and card != self.trial.other and move.seat == self.trial.view.seat:
                values = self._values(deal)
                if values[card] < max(values.values()):
                    return False
            deal = deal.apply(move.action).without_kontra()
        return True

    @cached_property
    def _first_values(self) -> dict[Card, int]:
        return self._values(self.example.deal)

    def _values(self, deal: Deal) -> dict[Card, int]:
        """Of the seat's cards with best play: the higher, the better for its side."""
        from schafkopf.search.solver import solve

        contract = self.trial.spot.game.contract
        sign = 1 if (deal.declarer in self.side) != contract.is_for_ducking else -1
        values = solve(deal, tricks=contract.is_by_tricks).values
        return {card: sign * value for card, value in values.items()}

    def stories(self, mishap: Mishap) -> Iterator[Story]:
        right, wrong = self._points(self.right), self._points(self.wrong)
        if self.trial.spot.game.contract.is_by_tricks:
            yield from self._decisive_tricks()
        elif not self.has_sides and right < wrong:
            yield from self._unwanted_points()
        elif self.has_sides and right > wrong:
            kinds = {
                Mishap.LOSES_THIS_TRICK: self._lost_trick,
                Mishap.SPENDS_A_WINNER: self._spent_winner,
                Mishap.KEEPS_A_LOSER: self._kept_too_long,
                Mishap.LOSES_POINTS: self._lost_points,
            }
            for kind in dict.fromkeys((mishap, *Mishap)):
                yield from kinds[kind]()

    def lost_cards(self) -> Iterator[Story]:
        """A card with points changes sides here, as it tends to in the other deals."""
        trial, bench = self.trial, self.trial.bench
        if not (self.has_sides and trial.counts_points):
            return
        if self._points(self.right) <= self._points(self.wrong):
            return
        good, bad = bench.trace(trial.card), bench.trace(trial.other)
        kings = (it for it in trial.tracker.unseen if it.points == KING_POINTS)
        for prey in (it for it in (*losses(trial), *kings) if it in self.wrong.played):
            saved, lost = _trick_of(self.right, prey), _trick_of(self.wrong, prey)
            is_usual = bench.mean(good.ours(prey)) - bench.mean(bad.ours(prey)) >= _USUAL_SWING
            is_lost = self._harms(lost) and not self._harms(saved)
            if is_lost and (is_usual or self.example.is_solved):
                yield self.story("changes-sides", lost, saved, prey=prey)

    def _decisive_tricks(self) -> Iterator[Story]:
        """One trick breaks a Tout or a Bettel."""
        spot = self.trial.spot
        end = self.wrong if spot.is_declarer else self.right
        name = "breaks-your-game" if spot.is_declarer else "breaks-their-game"
        for trick in end.tricks[len(spot.view.tricks) :]:
            if (trick.winner == end.declarer) == spot.game.contract.is_for_ducking:
                yield self.story(name, trick)

    def _unwanted_points(self) -> Iterator[Story]:
        for prey in (card for card in losses(self.trial) if card in self.wrong.played):
            taken = _trick_of(self.wrong, prey)
            if self._harms(taken) and not self._harms(_trick_of(self.right, prey)):
                yield self.story("left-with", taken)

    def _lost_trick(self) -> Iterator[Story]:
        """Not if the difference is only in what another player chooses to do."""
        won, lost = self.open_trick(self.right), self.open_trick(self.wrong)
        if self._harms(won) or not self._harms(lost):
            return
        is_same_trick, beats = won.led is lost.led, self.trial.spot.order.beats
        if _winner(won) == self.trial.card:
            if not (is_same_trick and beats(_winner(lost), self.trial.card)):
                yield self.story("does-not-hold", lost, won)
        elif not is_same_trick:
            facts: dict[str, Fact] = {"friend": Seat(won.winner), "own": _winner(won)}
            yield self.story("misses-a-friend", lost, won, **facts)

    def _spent_winner(self) -> Iterator[Story]:
        card, other = self.trial.card, self.trial.other
        won, instead = _trick_of(self.right, other), _trick_of(self.wrong, card)
        if _winner(won) != other or not won.points or self.trial.is_higher:
            return
        if self.trial.are_neighbours:
            return
        now = self.open_trick(self.wrong)
        if _winner(instead) != card and (_winner(now) != other or now.points < won.points):
            yield self.story("needed-later", won, instead)

    def _kept_too_long(self) -> Iterator[Story]:
        card = self.trial.card
        lost, now = _trick_of(self.wrong, card), self.open_trick(self.right)
        is_used = card.points >= KING_POINTS or _winner(now) == card
        if is_used and self._harms(lost) and not self._harms(now) and lost.points >= FAT:
            yield self.story("waits-too-long", lost, now)

    def _lost_points(self) -> Iterator[Story]:
        """Those of the worse card itself, or of the card that it guards."""
        spot, other = self.trial.spot, self.trial.other
        now, later = self.open_trick(self.wrong), _trick_of(self.right, other)
        if other.points >= FAT and self._harms(now) and not self._harms(later):
            yield self.story("goes-too-soon", now, later)
        is_drawn_out = later.led is spot.order.group(other) and later.leader != spot.view.seat
        if other.points >= FAT or not is_drawn_out:
            return
        kept = (it for it in spot.suit_of(other) if it != self.trial.card)
        for guarded in (it for it in kept if spot.order.beats(it, other)):
            if guarded.points < FAT and Trial(self.trial.bench, guarded, other).are_neighbours:
                continue
            saved, lost = _trick_of(self.right, guarded), _trick_of(self.wrong, guarded)
            is_drawn = lost.led is later.led and lost.leader != spot.view.seat
            if is_drawn and self._harms(lost) and not self._harms(saved):
                yield self.story("unguards", lost, saved, guarded=guarded)

    def _harms(self, trick: Trick) -> bool:
        return (trick.winner in self.side) != self.has_sides

    def _points(self, end: Deal) -> int:
        assert end.bill is not None
        if end.bill.points is None or not self.has_sides:
            return sum(end.points[seat] for seat in self.side)
        return end.bill.points if end.declarer in self.side else TOTAL_POINTS - end.bill.points

    def _result(self, right: int, wrong: int) -> str:
        if not self.has_sides:
            return "own-result"
        stock = Stock(self.trial.view)
        target = target_of(stock)
        is_short = target.prize is Prize.GAME and wrong < leeway(stock, target)[0] <= right
        return "falls-short" if is_short else "result"

    def story(self, name: str, trick: Trick, *more: Trick, **facts: Fact) -> Story:
        if not self.trial.spot.game.contract.is_by_tricks:
            totals = {"right": self._points(self.right), "wrong": self._points(self.wrong)}
            facts["result"] = Statement(f"layout.{self._result(**totals)}", **totals)
        is_open = trick in map(self.open_trick, (self.right, self.wrong))
        told = Statement(
            f"layout.{name}",
            card=self.trial.card,
            other=self.trial.other,
            who=Seat(trick.winner),
            best=_winner(trick),
            points=trick.points,
            which=Statement("layout.this-trick" if is_open else "layout.later-trick"),
            **facts,
        )
        return Story(self.example, (trick, *more), told)


def _trick_of(end: Deal, card: Card) -> Trick:
    return next(trick for trick in end.tricks if card in trick.cards)


def _winner(trick: Trick) -> Card:
    assert trick.best and trick.best.card
    return trick.best.card

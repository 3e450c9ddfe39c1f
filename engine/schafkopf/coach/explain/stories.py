"""The trick that makes the difference in a counterexample, and what happens in it."""

from collections.abc import Iterator

from schafkopf.cards import TOTAL_POINTS, Card
from schafkopf.coach.assessment import Counterexample
from schafkopf.coach.comparison.lies import Mishap, losses
from schafkopf.coach.comparison.trial import Trial
from schafkopf.maxims.guesses import FAT, KING_POINTS
from schafkopf.rules.deal import Deal
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.tricks import Trick

Story = tuple[Trick, Statement]


def story_of(trial: Trial, mishap: Mishap, example: Counterexample) -> Story:
    """About `mishap`, if the example shows it."""
    lines = _Lines(trial, example)
    if trial.spot.game.contract.is_by_tricks:
        stories = lines.decisive_tricks()
    else:
        kinds = dict.fromkeys((mishap, *Mishap)) if lines.costs_points else {}
        stories = (story for kind in kinds for story in lines.stories(kind))
    vague = Statement("layout.ends-worse", card=trial.card, other=trial.other)
    return next(stories, (lines.open_trick(example.wrong), vague))


class _Lines:
    def __init__(self, trial: Trial, example: Counterexample) -> None:
        self.trial, self.right, self.wrong = trial, example.right, example.wrong
        seat, declarers = trial.view.seat, example.deal.declarers
        self.has_sides = trial.spot.game.contract.has_sides
        seats = range(trial.view.rules.seats) if self.has_sides else (seat,)
        self.side = {each for each in seats if (each in declarers) == (seat in declarers)}

    def open_trick(self, end: Deal) -> Trick:
        return end.tricks[len(self.trial.view.tricks)]

    @property
    def costs_points(self) -> bool:
        right, wrong = self._points(self.right), self._points(self.wrong)
        return right > wrong if self.has_sides else right < wrong

    def decisive_tricks(self) -> Iterator[Story]:
        """One trick breaks a Tout or a Bettel."""
        spot = self.trial.spot
        end = self.wrong if spot.is_declarer else self.right
        name = "breaks-your-game" if spot.is_declarer else "breaks-their-game"
        for trick in end.tricks[len(spot.view.tricks) :]:
            if (trick.winner == end.declarer) == spot.game.contract.is_for_ducking:
                yield trick, self._say(name, end, trick)

    def stories(self, mishap: Mishap) -> Iterator[Story]:
        other = self.trial.other
        if mishap is Mishap.LOSES_POINTS:
            yield from self._lost_points()
        elif not self.has_sides:
            return
        elif mishap is Mishap.LOSES_THIS_TRICK:
            lost = self.open_trick(self.wrong)
            if self._harms(lost) and not self._harms(self.open_trick(self.right)):
                yield self._story("loses-this-trick", self.wrong, lost)
        elif mishap is Mishap.SPENDS_A_WINNER:
            won, wasted = _trick_of(self.right, other), self.open_trick(self.wrong)
            if _winner(won) == other != _winner(wasted) and won.points >= FAT:
                yield self._story("spends-a-winner", self.right, won)
        else:
            yield from self._kept_loser()

    def _kept_loser(self) -> Iterator[Story]:
        card, other = self.trial.card, self.trial.other
        lost, now = _trick_of(self.wrong, card), self.open_trick(self.right)
        if not self._harms(lost) or lost.points < FAT:
            return
        if not self._harms(now) and (card.points >= KING_POINTS or _winner(now) == card):
            yield self._story("waits-too-long", self.wrong, lost)
        elif not self._harms(_trick_of(self.right, other)):
            yield self._story("keeps-a-loser", self.wrong, lost)

    def _lost_points(self) -> Iterator[Story]:
        in_play = (card for card in losses(self.trial) if card in self.wrong.played)
        for prey in in_play:
            lost = _trick_of(self.wrong, prey)
            if self._harms(lost) and not self._harms(_trick_of(self.right, prey)):
                own = {self.trial.other: "gives-away", self.trial.card: "keeps-a-loser"}
                name = own.get(prey, "catches")
                name = "brings-home" if _winner(lost) == prey else name
                yield self._story(name if self.has_sides else "left-with", self.wrong, lost, prey)

    def _harms(self, trick: Trick) -> bool:
        return (trick.winner in self.side) != self.has_sides

    def _points(self, end: Deal) -> int:
        assert end.bill is not None
        if end.bill.points is None or not self.has_sides:
            return sum(end.points[seat] for seat in self.side)
        return end.bill.points if end.declarer in self.side else TOTAL_POINTS - end.bill.points

    def _story(self, name: str, end: Deal, trick: Trick, prey: Card | None = None) -> Story:
        totals = {"right": self._points(self.right), "wrong": self._points(self.wrong)}
        result = Statement("layout.result" if self.has_sides else "layout.own-result", **totals)
        facts: dict[str, Fact] = {"prey": prey} if prey else {}
        if self.has_sides:
            facts["after_card"] = self._fate(self.right, kept=self.trial.other)
            facts["after_other"] = self._fate(self.wrong, kept=self.trial.card)
        return trick, self._say(name, end, trick, result=result, **facts)

    def _fate(self, end: Deal, kept: Card) -> Statement:
        """Of the card that stays in the hand, and of the open trick if that changes sides."""
        trick = _trick_of(end, kept)
        if _winner(trick) == kept:
            later = Statement("layout.kept-wins", kept=kept, points=trick.points)
        else:
            name = "kept-is-lost" if self._harms(trick) else "kept-goes-home"
            later = Statement(f"layout.{name}", kept=kept)
        if self._harms(self.open_trick(self.right)) == self._harms(self.open_trick(self.wrong)):
            return later
        name = "theirs-now" if self._harms(self.open_trick(end)) else "ours-now"
        return Statement(f"layout.{name}", later=later)

    def _say(self, name: str, end: Deal, trick: Trick, **facts: Fact) -> Statement:
        is_open = trick == self.open_trick(end)
        return Statement(
            f"layout.{name}",
            card=self.trial.card,
            other=self.trial.other,
            who=Seat(trick.winner),
            best=_winner(trick),
            points=trick.points,
            which=Statement("layout.this-trick" if is_open else "layout.later-trick"),
            **facts,
        )


def _trick_of(end: Deal, card: Card) -> Trick:
    return next(trick for trick in end.tricks if card in trick.cards)


def _winner(trick: Trick) -> Card:
    assert trick.best and trick.best.card
    return trick.best.card

"""Wrong cards that meet a cause as well as the right one does, and what else they lack."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf_tutor.learning.puzzles.lines import Goal
from schafkopf_tutor.learning.puzzles.solutions.causes import Cause
from schafkopf_tutor.learning.puzzles.solutions.line import Line, joined, say

OF_THE_RIVAL = (
    *("wait", "lost-anyway", "fewer-points", "guard", "stopper", "hand-over", "cleared-by-kept"),
    *("keep", "keep-the-higher", "keep-both", "keep-to-draw", "keep-to-follow", "keep-to-lead"),
    *("leave-to-friend", "low-will-do", "keep-for-trumps"),
)
"""These say why the rival must stay, which is not yet why the right card must go."""
_FAULTS = {
    **dict.fromkeys(("this-trick", "out-of-reach", "trick-and-lead"), "loses-the-trick"),
    **dict.fromkeys(("more-points", "smear-now", "no-room"), "adds-too-little"),
    "fewer-points": "adds-too-much",
}
"""The causes that can be told without their line, since the open trick shows them."""


class AlsoNeeded:
    def __init__(self, right: Line, goal: Goal, causes: Mapping[Card, Sequence[Cause]]) -> None:
        """`causes` has those against each wrong card. This needs the compiled search."""
        self._right, self._goal, self._causes = right, goal, causes

    def is_complete(self, cause: Cause) -> bool:
        """Whether there is a reason against every other wrong card that meets the cause."""
        return all(self._job(it) or self._fault(it) for it in self._sharing(cause))

    def is_beside_the_point(self, cause: Cause, tempting: Card) -> bool:
        """It fits the tempting card or most leads as well, and nothing says why those fail."""
        sharing = self._sharing(cause)
        untold = [it for it in sharing if not (self._job(it) or self._fault(it))]
        is_lead = self._right.now.lead == self._right.card
        return tempting in untold or (is_lead and bool(untold) and len(sharing) > 1)

    def told(self, cause: Cause) -> Statement:
        """The cause, so that it does not pass for the whole reason where it is not."""
        if not (cards := self._sharing(cause)):
            return cause.told
        is_kept, other = cause.told.id in OF_THE_RIVAL, cause.wrong.card
        # The cause tells what its own key is needed for.
        untold = [it for it in cards if it != cause.told.facts.get("key") or it not in self._needed]
        if is_kept and len(jobs := self._jobs(untold)) == len(untold):
            kept = self._right.order.sort((other, *cards))
            told = say("spare", card=self._right.card, kept=kept, cause=cause.told)
            return say("and-more", cause=told, more=say("needed-too", jobs=jobs)) if jobs else told
        parts = [say("also-keep" if is_kept else "also-do", cards=cards, other=other)]
        parts += self._faults(cards)
        if jobs := self._jobs([it for it in cards if not self._fault(it)]):
            parts.append(say("needed", jobs=jobs))
        return say("and-more", cause=cause.told, more=joined(*parts))

    def _sharing(self, cause: Cause) -> tuple[Card, ...]:
        others = (it for it in self._causes if it != cause.wrong.card)
        return self._right.order.sort(
            card
            for card in others
            if all(self._meets(it.wrong, cause) for it in self._causes[card])
        )

    def _meets(self, line: Line, cause: Cause) -> bool:
        """Whether all that the cause rests on is in this line as it is in the right one."""
        if cause.told.id in OF_THE_RIVAL:
            return True
        now, good, group = line.now, self._right.now, line.order.group
        if cause.told.facts.get("key") in (line.card, self._right.card):
            return False
        same: dict[Seat | str, bool] = {
            "taker": line.is_ours(now) == line.is_ours(good)
            and group(now.lead) is group(good.lead),
            "leader": now.winner == good.winner,
        }
        for seat, card in now.cards.items():
            # A trump that takes the trick has not been drawn.
            same[Seat(seat)] = card == good.cards[seat] and (card == now.best) == (
                card == good.best
            )
        return bool(cause.factors) and all(same[it] for it in cause.factors)

    def _faults(self, cards: Sequence[Card]) -> Iterator[Statement]:
        faults = {it: self._fault(it) for it in cards}
        for name in filter(None, dict.fromkeys(faults.values())):
            yield say(name, cards=tuple(it for it in faults if faults[it] == name))

    def _fault(self, card: Card) -> str | None:
        return next(filter(None, (_FAULTS.get(it.told.id) for it in self._causes[card])), None)

    @cached_property
    def _needed(self) -> set[Card]:
        """The goal is missed with the right card in their place, and all else as it is."""
        from schafkopf_tutor.learning.puzzles.solutions.factors import points_without

        return {it for it in self._causes if points_without(self._right, it) < self._goal.need}

    def _jobs(self, cards: Sequence[Card]) -> tuple[Statement, ...]:
        return tuple(filter(None, map(self._job, cards)))

    def _job(self, card: Card) -> Statement | None:
        """What a card that cannot be spared does in the right line."""
        right, group = self._right, self._right.order.group
        if card not in self._needed:
            return None
        played = right.round_of(card)
        facts: dict[str, Fact] = {"card": card, "number": played.number}
        if right.wins(card):
            return say("to-take", **facts)
        if card.points >= FAT and right.gets(card):
            return say("to-bring-home", **facts)
        if played is right.rounds[-1]:
            return None
        is_forcing = right.holder_before(played.best) == card and right.is_brought_out(played.best)
        if is_forcing and right.order.is_trump(played.best) and not right.is_ours(played):
            return say("to-bring-out", over=played.best, **facts)
        # The right card could lead or follow as well, if it is of the same suit.
        if group(card) is group(played.lead) is not group(right.card):
            return say("to-lead" if played.lead == card else "to-follow", **facts)
        return None

"""Causes that take two steps, such as driving out one card so that another is safe.

Swapping one difference of the open trick misses them, because it breaks the other step. So they
are read from the two lines, and told only if the card at stake is worth much of the margin.
"""

from collections.abc import Iterator

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Statement
from schafkopf_tutor.learning.puzzles.solutions.contrast import NOTICEABLE, Contrast

_MUCH = 0.6
"""Of the margin."""


class Steps(Contrast):
    def causes(self, is_own: bool) -> Iterator[Statement]:
        """Those whose first step is closest to the learner's card come first.

        `is_own` is whether it is worth anything which of the two cards stays in his hand.
        """
        yield from self._foe_scores_now()
        yield from self._own_points()
        yield from self.cleared("cleared-now")
        yield from self._no_discard_left()
        if is_own:
            yield from self._kept_winner()
            yield from self.cleared("cleared-by-kept")
            yield from self._left_to_lead()
        yield from self.cleared("cleared-later")
        yield from self._in_time()
        yield from self._later_lead()

    def _is_much(self, card: Card) -> bool:
        return self.gain(card) >= max(NOTICEABLE, _MUCH * self.margin)

    def _foe_scores_now(self) -> Iterator[Statement]:
        right, key = self.right, self.wrong.now.best
        is_stuck = key not in right.now.cards.values() and key in self.swung()
        if is_stuck and key.points >= FAT and self._is_much(key):
            yield self.stuck(key)

    def _own_points(self) -> Iterator[Statement]:
        """One of the two cards is rich, and gets home only in the right line."""
        right, wrong = self.right, self.wrong
        saved = [it for it in self.swung() if it.points >= FAT and self._is_much(it)]
        if wrong.card in saved and right.card.points < FAT:
            yield self.say("wait", kept=right.fate(wrong.card))
        elif right.card in saved:
            yield self.say("now", instead=wrong.fate(right.card))
        elif wrong.card in saved and not wrong.is_ours(wrong.round_of(right.card)):
            yield self.say("lost-anyway", kept=right.fate(wrong.card))

    def _no_discard_left(self) -> Iterator[Statement]:
        """An opponent spends his cheap card now, and has to throw a rich one later."""
        right, wrong = self.right, self.wrong
        for key in (it for it in self.swung() if it.points >= FAT and self._is_much(it)):
            who, thrown = right.owners[key], right.round_of(key)
            spare = right.now.cards[who]
            if who in right.side or self.order.group(key) is self.order.group(thrown.lead):
                continue
            if spare.points < FAT and wrong.round_of(spare).best == thrown.best:
                yield self.say("no-discard-left", who=who, spare=spare, key=key, **self.fates(key))

    def _kept_winner(self) -> Iterator[Statement]:
        right, other = self.right, self.wrong.card
        if right.wins(other) and (lost := self.lost_without(other)) and self._is_much(lost):
            yield self.keep(lost)

    def _left_to_lead(self) -> Iterator[Statement]:
        """The learner gets the lead either way, and then has only the one card or the other."""
        right, wrong = self.right, self.wrong
        lost, won = wrong.round_of(right.card), right.round_of(wrong.card)
        if lost.lead != right.card or wrong.is_ours(lost) or lost.points < _MUCH * self.margin:
            return
        facts: dict[str, Fact] = {"number": lost.number, "who": lost.winner, "points": lost.points}
        if won.lead == wrong.card and right.is_ours(won):
            yield self.say("keep-to-lead", over=lost.best, fate=right.fate(won.best), **facts)
        elif lost.best in self.swung():
            yield self.say("shed", over=lost.best, fate=right.fate(lost.best), **facts)

    def _caught(self) -> Iterator[Card]:
        """The side's own cards that an opponent beats, but only in the wrong line."""
        for card in self.swung():
            lost, group = self.wrong.round_of(card), self.order.group
            is_beaten = group(card) in (group(lost.lead), group(lost.best))
            is_worth_it = card.points >= FAT or self.right.wins(card)
            if self.right.owners[card] in self.right.side and is_beaten and is_worth_it:
                yield from filter(self._is_much, [card])

    def cleared(self, wanted: str) -> Iterator[Statement]:
        """The card that does so is gone in time in the right line."""
        right, wrong = self.right, self.wrong
        for key in self._caught():
            lost = wrong.round_of(key)
            spent = right.round_of(lost.best)
            is_by_kept = self._is_forced_by(wrong.card, lost.best)
            name = "cleared-by-kept" if is_by_kept else "cleared-later"
            name = "cleared-now" if spent is right.now else name
            is_used_at_once = spent is right.now and lost is wrong.now
            if name == wanted and spent.number < right.round_of(key).number and not is_used_at_once:
                facts: dict[str, Fact] = {"who": lost.winner, "over": lost.best, "key": key}
                yield self.say(name, number=spent.number, **facts, **self.fates(key))

    def _is_forced_by(self, card: Card, over: Card) -> bool:
        """Whether `card` leads the trick of `over`, takes it, or holds it until `over` falls."""
        played = self.right.round_of(over)
        cards = list(played.cards.values())
        before = cards[: cards.index(over)]
        holds = card in before and all(it == card or self.order.beats(card, it) for it in before)
        return holds or card in (played.lead, played.best)

    def _in_time(self) -> Iterator[Statement]:
        """The danger is still out in the right line, but its holder gets no chance to use it."""
        right, wrong = self.right, self.wrong
        for key in self._caught():
            lost, won = wrong.round_of(key), right.round_of(key)
            had_a_chance = won.leader == lost.winner or right.fate(won.best).id == "declined"
            is_early = won.number < min(lost.number, right.round_of(lost.best).number)
            if is_early and not had_a_chance:
                facts: dict[str, Fact] = {"who": lost.winner, "over": lost.best, "key": key}
                yield self.say("in-time", **facts, **self.fates(key))

    def _later_lead(self) -> Iterator[Statement]:
        """A rich card falls at the same time in both lines, but to another player's lead."""
        for key in (it for it in self.swung() if it.points >= FAT and self._is_much(it)):
            won, lost = self.right.round_of(key), self.wrong.round_of(key)
            if won.number == lost.number and won.leader != lost.leader:
                who: dict[str, Fact] = {"who": won.leader, "rival": lost.leader}
                leads: dict[str, Fact] = {"led": won.lead, "rivals_lead": lost.lead}
                point = self.say("later-lead", number=won.number)
                yield self.say("lead", point=point, **who, **leads, **self.fates(key))

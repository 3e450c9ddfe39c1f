"""Motifs that rest on who leads to the next trick."""

from collections.abc import Iterator
from itertools import chain, takewhile

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Statement
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Motif
from schafkopf_tutor.learning.puzzles.solutions.line import Line

_Uses = Iterator[tuple[str, dict[str, Fact]]]
"""Each is the name of a sentence and its own facts."""


class NextLead(Contrast):
    def __init__(self, right: Line, wrong: Line) -> None:
        super().__init__(right, wrong)
        self._good, self._bad = right.rounds[1], wrong.rounds[1]

    def motifs(self) -> Iterator[Motif]:
        right, good, bad = self.right, self._good, self._bad
        # A friend who could take the trick after the wrong card too has the lead if he wants it.
        is_for_the_asking = self.wrong.is_granted and not self.wrong.is_ours(self.wrong.now)
        if good.leader == bad.leader or is_for_the_asking:
            return
        leads: dict[str, Fact] = {"who": good.leader, "led": good.lead, "rival": bad.leader}
        keys = (it for it in self.swung_later if it.points >= FAT or right.wins(it))
        for key in sorted(keys, key=self.stake, reverse=True):
            for name, facts in self._uses(key):
                told = self.say(name, key=key, **self.fates(key), **leads, **facts)
                yield from self._with_the_trick(told, key)
        uses = (self._clears_trumps(), self._saves_trumps(), self._puts_in(), self._discard())
        for name, facts in chain(*uses):
            yield from self._with_the_trick(self.say(name, **leads, **facts), None)

    def _with_the_trick(self, told: Statement, key: Card | None) -> Iterator[Motif]:
        """The lead alone, and then together with the points of the trick that wins it."""
        right, wrong = self.right, self.wrong
        yield Motif(told, ("leader",), self.stake(key) if key else None)
        if right.is_ours(right.now) > wrong.is_ours(wrong.now):
            both = self.say("trick-and-lead", told=told, points=right.now.points)
            yield Motif(both, ("taker", "leader"), self.stake(key, right.now.best) if key else None)

    def _clears_trumps(self) -> _Uses:
        """The side leads trumps until an opponent has none, who otherwise wins late with one."""
        right, wrong, is_trump = self.right, self.wrong, self.order.is_trump
        later = right.rounds[1:]
        run = list(takewhile(lambda it: it.leader in right.side and is_trump(it.lead), later))
        won = [it for it in later[len(run) :] if right.is_ours(it) and self.stake(it.best) >= FAT]
        if not (run and won):
            return
        for lost in wrong.rounds[len(run) + 1 :]:
            is_bare = not any(map(is_trump, right.hand(lost.winner, later[len(run)])))
            is_extra = is_trump(lost.best) and not (wrong.is_ours(lost) or right.wins(lost.best))
            if is_bare and is_extra:
                best = max((it.best for it in won), key=self.stake)
                fates = {"good": right.fate(best), "bad": wrong.fate(lost.best)}
                yield "lead-to-clear", {"foe": lost.winner, "number": run[-1].number, **fates}

    def _saves_trumps(self) -> _Uses:
        """An opponent on lead draws the trumps with which the side would trump side suits."""
        right, wrong, bad, is_trump = self.right, self.wrong, self._bad, self.order.is_trump
        ours = (card for seat, card in bad.cards.items() if seat in right.side)
        drawn = self.order.sort(filter(is_trump, ours))
        if bad.leader in right.side or not (drawn and is_trump(bad.lead)):
            return
        in_time = takewhile(lambda it: not is_trump(it.lead), right.rounds[1:])
        used = [it.best for it in in_time if right.is_ours(it) and right.is_trumped(it)]
        used = [it for it in used if not wrong.wins(it) and wrong.round_of(it).number <= bad.number]
        if used and self._good.leader in right.side:
            yield "foe-leads-trump", {"drawn": drawn, "good": right.fate(max(used, key=self.stake))}

    def _discard(self) -> _Uses:
        """A friend leads a winner, and the rich card that the wrong line loses goes on it."""
        right, good, other = self.right, self._good, self.wrong.card
        is_thrown = self.order.group(other) is not self.order.group(good.lead)
        is_saved = other.points >= FAT and other in self.swung and right.round_of(other) is good
        if is_thrown and is_saved and good.lead == good.best:
            yield "lead-for-a-discard", {}

    def _puts_in(self) -> _Uses:
        """The opponent on lead has only one suit, and the side is waiting for it."""
        right, good, group = self.right, self._good, self.order.group
        hand, suit = right.hand(good.leader, good), group(good.lead)
        is_bound = len(hand) > 1 and self.order.select(hand, suit) == hand
        is_new = suit is not group(self._bad.lead) and not self.order.is_trump(good.lead)
        if good.leader not in right.side and right.is_ours(good) and is_bound and is_new:
            yield (
                "one-suit-left",
                {"suit": suit, "good": right.fate(good.best), "rivals_lead": self._bad.lead},
            )

    def _uses(self, key: Card) -> _Uses:
        """What the one lead or the other does to a card that changes sides."""
        right, wrong, good, bad = self.right, self.wrong, self._good, self._bad
        won, lost = right.round_of(key), wrong.round_of(key)
        is_ours, is_trump = right.owners[key] in right.side, self.order.is_trump
        if good.leader in right.side:
            use: dict[str, Fact] = {"use": right.fate(good.best), "friend": good.winner}
            if won is good and right.is_trumped(good):
                yield "lead-for-a-trump", {"suit": good.lead.suit, **use}
            elif won is good and good.lead == good.best:
                yield "lead-for-a-winner", use
            is_drawn = is_trump(good.lead) and good.cards[lost.winner] == lost.best
            is_drawn = is_drawn and right.is_drawn(lost.best)
            if is_ours and is_drawn and won is not good and wrong.is_trumped(lost):
                yield "lead-to-draw", {"pulled": right.pulled(good), "over": lost.best}
        if lost is bad and bad.leader not in right.side:
            if key == bad.lead == bad.best and won.lead != key:
                yield "foe-gets-in", {}
            elif is_ours and is_trump(key) and wrong.is_drawn(key) and right.is_trumped(won):
                yield "foe-draws", {}
        is_led_to = won.leader != right.owners[key] == lost.leader
        if is_ours and is_led_to and lost is bad and right.wins(key):
            yield "be-led-to", {}

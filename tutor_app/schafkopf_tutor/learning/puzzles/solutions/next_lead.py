"""Motifs that rest on who leads to the next trick."""

from collections.abc import Iterator

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Motif
from schafkopf_tutor.learning.puzzles.solutions.line import Line

_Uses = Iterator[tuple[str, dict[str, Fact]]]
"""Each is the name of a sentence and its own facts."""


class NextLead(Contrast):
    def __init__(self, right: Line, wrong: Line) -> None:
        super().__init__(right, wrong)
        self._good, self._bad = right.rounds[1], wrong.rounds[1]

    def motifs(self) -> Iterator[Motif]:
        right, wrong, good, bad = self.right, self.wrong, self._good, self._bad
        if good.leader == bad.leader:
            return
        leads: dict[str, Fact] = {"who": good.leader, "led": good.lead, "rival": bad.leader}
        keys = (it for it in self.swung_later if it.points >= FAT or right.wins(it))
        for key in sorted(keys, key=self.stake, reverse=True):
            for name, facts in self._uses(key):
                told = self.say(name, key=key, **self.fates(key), **leads, **facts)
                yield Motif(told, ("leader",), self.stake(key))
                if right.is_ours(right.now) > wrong.is_ours(wrong.now):
                    both = self.say("trick-and-lead", told=told, points=right.now.points)
                    yield Motif(both, ("taker", "leader"), self.stake(key, right.now.best))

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

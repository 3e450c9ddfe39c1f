"""Motifs in which the lead is a burden to its holder. Importing this loads Numba."""

from collections.abc import Iterator

from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Motif
from schafkopf_tutor.learning.puzzles.solutions.factors import points_with_leader


class UnwantedLead(Contrast):
    def motifs(self) -> Iterator[Motif]:
        yield from self._unblock()
        yield from self._throw_in()

    def _throw_in(self) -> Iterator[Motif]:
        """An opponent has to lead, and even his best lead gives away what would not come alone."""
        right, wrong = self.right, self.wrong
        # With one card left, nobody chooses a lead.
        for good, bad in zip(right.rounds[1:-1], wrong.rounds[1:-1], strict=True):
            if good.leader in right.side or bad.leader not in right.side:
                continue
            won = [it for it in right.rounds if it.number >= good.number and right.is_ours(it)]
            won = [it for it in won if self.stake(it.best) >= FAT]
            # The lead is what sets the lines apart only if it would help the wrong one too.
            gain = points_with_leader(wrong, bad, good.leader) - wrong.points if won else 0
            if 2 * gain < self.margin:
                continue
            total = points_with_leader(right, good, good.leader)
            short = points_with_leader(right, good, bad.leader)
            facts: dict[str, Fact] = {"who": good.leader, "rival": bad.leader, "led": good.lead}
            facts |= {"number": good.number, "total": total, "short": short}
            told = self.say("throw-in", good=right.fate(won[0].best), **facts)
            yield Motif(told, (), total - short + self.price, weight=(total - short, gain))

    def _unblock(self) -> Iterator[Motif]:
        """The higher card would take a trick that the learner does better to stay out of."""
        right, wrong, order = self.right, self.wrong, self.order
        high, low = right.card, wrong.card
        if order.group(high) is not order.group(low) or not order.beats(high, low):
            return
        stuck, ducked = wrong.round_of(high), right.round_of(low)
        if not wrong.wins(high) or stuck is wrong.rounds[-1]:
            return
        if ducked.lead != stuck.lead or ducked.winner == right.seat or right.wins(high):
            return
        after = wrong.rounds[wrong.rounds.index(stuck) + 1]
        cost = points_with_leader(wrong, after, ducked.winner) - wrong.points
        if not wrong.is_ours(after) and 2 * cost >= self.margin:
            facts: dict[str, Fact] = {"number": ducked.number, "stuck": stuck.number}
            told = self.say("unblock", who=ducked.winner, bad=wrong.fate(after.best), **facts)
            yield Motif(told, (right.seat,), cost + self.price)

"""Motifs that rest on what the learner's card makes another seat play to the open trick."""

from collections.abc import Iterator

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Motif
from schafkopf_tutor.learning.puzzles.solutions.line import say

_Told = Iterator[tuple[Statement, int | None]]
"""Each with its stake."""


class OthersCards(Contrast):
    def motifs(self) -> Iterator[Motif]:
        right, wrong = self.right, self.wrong
        # Below the best card, neither card changes what the seats behind may or must do.
        if not (right.goes_over or wrong.goes_over):
            return
        for seat in map(Seat, right.now.cards):
            if seat == right.seat or right.now.cards[seat] == wrong.now.cards[seat]:
                continue
            if void := self.void(seat):
                yield void
            if seat in right.side and right.now.winner == seat and right.trumps_now(seat):
                yield from self._trumps_in_time(seat)
            for told, stake in self._friend(seat) if seat in right.side else self._foe(seat):
                yield Motif(told, (seat,), stake)

    def _trumps_in_time(self, seat: Seat) -> Iterator[Motif]:
        right, wrong, key = self.right, self.wrong, self.right.now.best
        # If the side takes this very trick in both lines, it is no matter whose trump does it.
        if not wrong.wins(key) and not (self.is_same_trick and wrong.is_ours(wrong.now)):
            drawn = (it for it in right.now.cards.values() if it not in wrong.now.cards.values())
            caught = (right.owners[it] for it in drawn if it.points >= FAT)
            told = self.say("friend-trumps-now", who=seat, key=key, fate=wrong.fate(key))
            yield Motif(told, (seat, *caught), self.stake(key))

    def _friend(self, seat: Seat) -> _Told:
        right, wrong = self.right, self.wrong
        spent, kept = right.now.cards[seat], wrong.now.cards[seat]
        if spent in self.swung and spent.points >= FAT:
            told = self.say("friend-uses", who=seat, key=spent, fate=wrong.fate(spent))
            yield told, self.stake(spent)
        won = right.round_of(kept).cards.values() if right.wins(kept) else (kept,)
        is_wasted = not wrong.wins(kept) or wrong.now.points < FAT
        if is_wasted and any(it.points >= FAT and it in self.swung for it in won):
            told = self.say("friend-saves", who=seat, key=kept, **self.fates(kept))
            yield told, self.stake(kept)

    def _foe(self, seat: Seat) -> _Told:
        right, wrong = self.right, self.wrong
        spent, kept = right.now.cards[seat], wrong.now.cards[seat]
        if kept in self.swung and (kept.points >= FAT or wrong.wins(kept)):
            use = say("wins-with" if wrong.wins(kept) else "unloads", who=seat)
            told = self.say("foe-stuck", who=seat, use=use, key=kept, fate=right.fate(kept))
            yield told, self.stake(kept)
        later = right.round_of(kept)
        if later.lead == kept and right.is_ours(later) and not wrong.wins(kept):
            facts: dict[str, Fact] = {"who": seat, "key": kept, "number": later.number}
            if self.order.group(kept) not in (self.order.group(wrong.now.lead), TRUMP):
                yield (
                    self.say("left-to-lead", fate=right.fate(later.best), **facts),
                    self.stake(kept),
                )
        # A card that takes the right one in both lines is not what sets them apart.
        is_alike = right.wins(spent) and wrong.round_of(right.card).best == spent
        if wrong.wins(spent) and right.is_brought_out(spent) and not is_alike:
            yield from self._spent_winner(seat)
        yield from self._no_discard_left(seat)
        yield from self._worn_down(seat)

    def _spent_winner(self, seat: Seat) -> _Told:
        right, wrong = self.right, self.wrong
        spent = right.now.cards[seat]
        for key, over in self.cleared():
            if over == spent:
                told = self.say("cleared-now", who=seat, over=over, key=key, **self.fates(key))
                yield told, self.stake(key, spent)
        loot = next((it for it in self.swung_later if wrong.round_of(it).best == spent), None)
        if loot and right.wins(spent):
            fates = {"good": right.fate(loot), "bad": wrong.fate(spent)}
            told = self.say("drives-out", who=seat, key=spent, loot=loot, **fates)
            yield told, self.stake(spent)
        elif spent in self.swung and self._is_best_trump(seat, spent):
            yield self.say("spends", who=seat, key=spent, fate=wrong.fate(spent)), self.stake(spent)

    def _worn_down(self, seat: Seat) -> _Told:
        """A trump lead draws one of an opponent's trumps, and so he takes fewer tricks."""
        right, wrong, is_trump = self.right, self.wrong, self.order.is_trump
        spent = right.now.cards[seat]
        if not (is_trump(right.now.lead) and is_trump(spent)) or is_trump(wrong.now.cards[seat]):
            return
        few, more = (
            [it.best for it in line.rounds if it.winner == seat and is_trump(it.best)]
            for line in (right, wrong)
        )
        if 0 < len(few) < len(more) and not right.wins(spent):
            facts: dict[str, Fact] = {"who": seat, "key": spent, "few": len(few), "more": len(more)}
            yield self.say("wears-down", **facts), None

    def _is_best_trump(self, seat: Seat, card: Card) -> bool:
        """With a higher one left, he could do the same harm without it."""
        trumps = self.order.select(self.right.hand(seat, self.right.now), TRUMP)
        return self.order.sort(trumps)[:1] == (card,)

    def _no_discard_left(self, seat: Seat) -> _Told:
        """An opponent spends his cheap card now, and has to throw a rich one later."""
        right, wrong = self.right, self.wrong
        spare = right.now.cards[seat]
        for key in (it for it in self.swung if right.owners[it] == seat):
            thrown = right.round_of(key)
            is_thrown = self.order.group(key) is not self.order.group(thrown.lead)
            is_spared = wrong.round_of(spare).best == thrown.best
            if is_thrown and is_spared and spare.points < FAT <= key.points:
                facts: dict[str, Fact] = {"who": seat, "spare": spare, "key": key}
                yield self.say("no-discard-left", **facts, **self.fates(key)), self.stake(key)

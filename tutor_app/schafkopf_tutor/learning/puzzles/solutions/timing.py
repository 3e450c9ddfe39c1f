"""Motifs that rest on the order in which the suits are played. Importing this loads Numba."""

from collections.abc import Iterator
from itertools import pairwise

from schafkopf.cards import Card, count_points
from schafkopf.rules.facts import Fact
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Factors, Motif
from schafkopf_tutor.learning.puzzles.solutions.factors import points_with_leader, points_without


class Timing(Contrast):
    def motifs(self) -> Iterator[Motif]:
        yield from self._apart()
        yield from self._set_up()
        yield from self._discard_first()
        for key, owner in self.right.owners.items():
            if owner not in self.right.side and (motif := self._before_the_discard(key)):
                yield motif

    def _apart(self) -> Iterator[Motif]:
        """Two high cards of the side take a trick each, where the wrong line drops both in one."""
        right, wrong, group = self.right, self.wrong, self.order.group
        for played in filter(wrong.is_ours, wrong.rounds):
            high = played.best
            for seat, low in played.cards.items():
                if seat not in right.side or low == high or group(low) is not group(high):
                    continue
                is_forced = wrong.is_forced(low) or (low == played.lead and wrong.is_forced(high))
                theirs = (card for it, card in played.cards.items() if it not in right.side)
                is_wasted = not any(self.order.beats(it, low) for it in theirs)
                if not (is_forced and is_wasted and right.wins(low) and right.wins(high)):
                    continue
                first, second = sorted((low, high), key=lambda it: right.round_of(it).number)
                fates = {"first": right.fate(first), "second": right.fate(second)}
                told = self.say("apart", high=high, low=low, number=played.number, **fates)
                owners = (right.owners[low], right.owners[high])
                moved = tuple(it for it in owners if right.now.cards[it] != wrong.now.cards[it])
                # A wrong lead that draws their guards is spent on that, and misses its own trick.
                spent = (wrong.card,) if wrong.card == wrong.now.lead == wrong.now.best else ()
                yield Motif(told, moved or (right.seat,), self.stake(low, high, *spent))

    def _set_up(self) -> Iterator[Motif]:
        """The lead clears a suit while the side still has a card with which to get back in."""
        right, wrong, order = self.right, self.wrong, self.order
        suit = order.group(right.card)
        if right.now.lead != right.card or order.is_trump(right.card) or self.is_same_trick:
            return
        for back, cashed in pairwise(right.rounds[1:]):
            entry, key = back.best, cashed.best
            is_cashed = key == cashed.lead and order.group(key) is suit and key in self.swung
            if not (is_cashed and right.is_ours(back)):
                continue
            higher = (it for it in order.select(right.owners, suit) if order.beats(it, key))
            over = order.sort(it for it in higher if right.owners[it] not in right.side)
            is_cleared = all(
                right.round_of(it) is right.now and right.is_brought_out(it) for it in over
            )
            early = wrong.round_of(entry).number
            stranded, last = wrong.round_of(key), [wrong.round_of(it).number for it in over]
            is_late = bool(last) and early < max(last) < stranded.number
            if is_cleared and is_late and stranded.leader not in right.side:
                # The suit is cleared in both lines, so all depends on who leads after that.
                loss = right.points - points_with_leader(right, cashed, stranded.leader)
                gain = points_with_leader(wrong, stranded, cashed.leader) - wrong.points
                facts: dict[str, Fact] = {"suit": suit, "over": over, "entry": entry}
                told = self.say("set-up", number=early, **facts, **self.fates(key))
                yield Motif(told, (), self.stake(key), weight=(loss, gain))

    def _discard_first(self) -> Iterator[Motif]:
        """A friend throws his last card of the suit that the wrong line leads, and then trumps."""
        right, wrong, group = self.right, self.wrong, self.order.group
        suit = group(wrong.card)
        if wrong.now.lead != wrong.card or self.is_same_trick or wrong.is_ours(wrong.now):
            return
        for played in right.rounds[1:]:
            who, last = played.winner, right.now.cards[played.winner]
            is_used = group(played.lead) is suit and right.is_trumped(played)
            if is_used and right.is_ours(played) and group(last) is suit:
                rest = right.hand(who, right.rounds[1])
                loss = right.points - max(points_without(right, it) for it in rest)
                facts: dict[str, Fact] = {"who": who, "key": last, "suit": suit}
                told = self.say("discard-first", good=right.fate(played.best), **facts)
                yield Motif(told, (), self.stake(played.best), weight=(loss, loss))

    def _before_the_discard(self, key: Card) -> Motif | None:
        """An opponent must follow with `key`. In the wrong line he throws it, and then trumps."""
        right, wrong, order = self.right, self.wrong, self.order
        who, suit = right.owners[key], order.group(key)
        cashed, thrown = right.round_of(key), wrong.round_of(key)
        is_cashed = right.is_ours(cashed) and order.group(cashed.best) is suit
        if order.is_trump(key) or order.group(thrown.lead) is suit:
            return None
        if not (is_cashed and right.is_forced(key) and cashed.leader in right.side):
            return None
        if not any(map(order.is_trump, right.hand(who, cashed))):
            return None
        later = (it for it in wrong.rounds if it.number > thrown.number and it.winner == who)
        trumped = next((it for it in later if order.group(it.lead) is suit), None)
        if not trumped or not wrong.is_trumped(trumped):
            return None
        factors: Factors = (who,) if thrown is wrong.now else ("taker",)
        if thrown is not wrong.now and cashed is not right.now:
            factors = ("leader",)
        facts: dict[str, Fact] = {"who": who, "key": key, "suit": suit, "number": thrown.number}
        fates = {"good": right.fate(cashed.best), "bad": wrong.fate(trumped.best)}
        cards = {*cashed.cards.values(), *trumped.cards.values()}
        stake = count_points(cards.intersection(self.swung))
        told = self.say("before-the-discard", **facts, **fates)
        if cashed is not right.now and right.is_ours(right.now):
            told = self.say("lead-in-time", cause=told, suit=suit)
        return Motif(told, factors, stake)

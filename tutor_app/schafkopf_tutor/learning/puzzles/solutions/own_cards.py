"""Motifs that rest on which of the two cards the learner plays now, and which he keeps."""

from collections.abc import Iterator
from itertools import pairwise

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Statement
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Motif
from schafkopf_tutor.learning.puzzles.solutions.line import Line

_Told = Iterator[tuple[Statement, int | None]]
"""Each with its stake."""


class OwnCards(Contrast):
    def motifs(self) -> Iterator[Motif]:
        """The plainest come first."""
        if void := self.void(self.right.seat):
            yield void
        for told, stake in (
            *self._points(),
            *self._guard(),
            *self._shed_loser(),
            *self._kept_winner(),
            *self._used_now(),
            *self._left_to_lead(),
            *self._kept_to_draw(),
            *self._kept_small(),
            *self._not_needed(),
            *self._stopper(),
            *self._kept_for_trumps(),
        ):
            yield Motif(told, (self.right.seat,), stake)

    def _points(self) -> _Told:
        right, wrong = self.right, self.wrong
        card, other = right.card, wrong.card
        extra, is_ours = card.points - other.points, right.is_ours(right.now)
        if other.points >= FAT and other in self.swung:
            if card.points < FAT:
                yield self.say("wait", kept=right.fate(other)), self.stake(other)
            elif not right.gets(card) and not wrong.gets(card):
                yield self.say("lost-anyway", kept=right.fate(other)), self.stake(other)
        if not self.is_same_trick or is_ours != wrong.is_ours(wrong.now):
            return
        stake = abs(extra) + self.price  # The extra points are net already.
        if is_ours and 2 * extra > self.margin:
            told = self.say("more-points", extra=extra)
            if lost := [it for it in self.swung_later if it.points >= FAT]:
                for key in (it for it in lost if right.owners[it] == right.seat):
                    told_all = self.say("no-room", told=told, fate=wrong.fate(key))
                    yield told_all, stake if key == lost[0] else None
            elif card in self.swung:
                name = "no-room" if self._has_a_later_place() else "smear-now"
                yield self.say(name, told=told, fate=wrong.fate(card)), stake
            else:
                yield told, stake
        if not is_ours and -2 * extra > self.margin and other in self.swung:
            yield self.say("fewer-points", extra=-extra), stake

    def _has_a_later_place(self) -> bool:
        """Whether the wrong line could bring the right card home, in place of another rich one."""
        wrong, card = self.wrong, self.right.card
        for played in wrong.rounds[1 : wrong.rounds.index(wrong.round_of(card))]:
            able, smeared = wrong.options(wrong.seat, played), played.cards[wrong.seat]
            is_smear = wrong.is_ours(played) and smeared != played.best and smeared.points >= FAT
            if is_smear and card in able:
                return True
        return False

    def _guard(self) -> _Told:
        """The kept card follows suit in place of a ten or an ace."""
        right, wrong = self.right, self.wrong
        group, spared = self.order.group(wrong.card), right.round_of(wrong.card)
        if self.order.group(spared.lead) is not group or spared.leader == right.seat:
            return
        for key in self.order.select(right.hand(right.seat, spared)[1:], group):
            lost = wrong.round_of(key)
            is_bare = self.order.select(wrong.hand(right.seat, lost), group) == (key,)
            is_drawn = self.order.group(lost.lead) is group and lost.leader != right.seat
            if is_bare and is_drawn and key in self.swung and not right.wins(wrong.card):
                fates = {"saved": right.fate(key), "lost": wrong.fate(key)}
                yield self.say("guard", key=key, number=spared.number, **fates), self.stake(key)

    def _stopper(self) -> _Told:
        """The kept card wins nothing, but neither do the other side's cards below it."""
        right, wrong, order, other = self.right, self.wrong, self.order, self.wrong.card
        alike = order.sort(order.select(self.swung_later, order.group(other)))
        lows = [it for it in alike if order.beats(other, it) and wrong.wins(it)]
        lows = [it for it in lows if order.beats(it, right.card) and not right.wins(it)]
        if lows and not right.wins(other) and not order.is_trump(other):
            told = self.say(
                "stopper", who=right.owners[lows[0]], key=lows[0], **self.fates(lows[0])
            )
            yield told, self.stake(*lows)

    def _not_needed(self) -> _Told:
        """The same side gets the open trick without the higher card, which wins a later one."""
        right, wrong, card, other = self.right, self.wrong, self.right.card, self.wrong.card
        if not (self.is_same_trick and right.wins(other)) or right.wins(card):
            return
        won = right.round_of(other).cards.values()
        key = next((it for it in self.swung if it in won and it.points >= FAT), None)
        if key is None or key == other:
            return
        facts: dict[str, Fact] = {"who": right.now.winner, "over": right.now.best}
        facts |= {"without": self.say("goes-over", key=key), "instead": wrong.fate(key)}
        is_lower = self.order.group(card) is self.order.group(other) and self.order.beats(
            other, card
        )
        if right.is_ours(right.now) and wrong.wins(other) and right.now.lead != card:
            yield self.say("leave-to-friend", kept=right.fate(other), **facts), None
        elif is_lower and right.now.best == wrong.now.best:
            yield self.say("low-will-do", kept=right.fate(other), **facts), None

    def _shed_loser(self) -> _Told:
        right, wrong = self.right, self.wrong
        card = right.card
        is_thrown = self.order.group(card) is not self.order.group(right.now.lead)
        if is_thrown and not right.goes_over and card.points < FAT:
            lost = wrong.round_of(card)
            is_cheap = right.gets(card) or right.now.points < lost.points
            is_loser = lost.lead == card or (lost is wrong.rounds[-1] and right.wins(wrong.card))
            if is_loser and not wrong.is_ours(lost) and is_cheap and wrong.goes_over:
                facts: dict[str, Fact] = {"who": lost.winner, "over": lost.best}
                name = "shed-free" if right.gets(card) else "shed-cheaply"
                facts["how"] = self.say(name, points=right.now.points)
                if right.wins(wrong.card) and self.matters(right.round_of(wrong.card)):
                    facts["how"] = self.say("shed-and-keep", kept=right.fate(wrong.card), **facts)
                told = self.say("shed-loser", number=lost.number, points=lost.points, **facts)
                yield told, self.stake(card, lost.lead)

    def _kept_small(self) -> _Told:
        """The kept card wins nothing. It hands over the lead, or lets a higher card wait."""
        right, wrong = self.right, self.wrong
        used, group = right.round_of(wrong.card), self.order.group
        after = [it for it in right.rounds if it.number > used.number]
        if right.wins(wrong.card) or not after:
            return
        if used.lead == wrong.card and wrong.card.points < FAT and right.is_ours(after[0]):
            for key in (
                it for it in after[0].cards.values() if it.points >= FAT and it in self.swung
            ):
                facts: dict[str, Fact] = {"who": used.winner, "led": after[0].lead, "key": key}
                told = self.say("hand-over", number=used.number, **facts, **self.fates(key))
                yield told, self.stake(key, after[0].best)
        elif used.leader != right.seat and group(used.lead) is group(wrong.card):
            for played in (it for it in after if it.winner == right.seat):
                key, early = played.best, wrong.round_of(played.best)
                is_early = early.number < played.number and early.points < played.points
                if group(key) is group(wrong.card) is group(early.lead) and is_early:
                    told = self.say(
                        "keep-to-follow", number=used.number, key=key, **self.fates(key)
                    )
                    yield told, self.stake(key)

    def _kept_winner(self) -> _Told:
        """The worse line is shown by a loss, never by another trick for the learner's side."""
        right, wrong = self.right, self.wrong
        card, other = right.card, wrong.card
        if not right.wins(other):
            return
        kept, fallen = right.fate(other), wrong.round_of(card)
        is_left = not wrong.is_ours(fallen)
        # A lead that is lost in both lines is no harm of being left with it.
        is_harm = is_left and (right.gets(card) or right.now.lead != card)
        is_same_suit = self.order.group(card) is self.order.group(other)
        is_tamed = right.round_of(fallen.best).best == other
        is_between = self.order.beats(other, fallen.best) and self.order.beats(fallen.best, card)
        won = right.round_of(other)
        if is_left and is_same_suit and is_between and (is_tamed or won.lead == fallen.lead):
            told = self.say(
                "keep-the-higher", over=fallen.best, kept=kept, instead=wrong.fate(card)
            )
            yield told, self.stake(card, other) if is_tamed else None
        spent = wrong.rounds[won.number - wrong.now.number].cards[right.seat]
        if is_left and spent != card and wrong.wins(spent) and right.wins(spent):
            fates = {"kept": kept, "good": right.fate(spent), "instead": wrong.fate(card)}
            if right.round_of(spent).number > won.number:
                told = self.say("keep-both", key=spent, number=won.number, **fates)
                yield told, self.stake(card, other, spent)
                return
        is_worth = 2 * self._gain_by_keeping() >= self.margin
        if is_worth and is_harm and card.points >= FAT:
            yield self._keep("left-with", card), self.stake(card, other)
        loot = (it for it in self.swung if it != other and it.points >= FAT)
        key = next((it for it in loot if right.round_of(it).best == other), None)
        if is_worth and key and not self._lesser_would_do():
            yield self._keep("goes-over", key), self.stake(other)
        if right.wins(card) and not wrong.wins(card):
            told = self.say("both-score", kept=kept, instead=wrong.fate(card))
            yield told, self.stake(card, other)
        if is_worth and is_harm and card.points < FAT:
            yield self._keep("left-with", card), self.stake(card, other)

    def _lesser_would_do(self) -> bool:
        """Whether the right card would take the kept card's trick too, whatever the rest play."""
        right, order, card, other = self.right, self.order, self.right.card, self.wrong.card
        if order.group(card) is not order.group(other):
            return False
        won = right.round_of(other)
        seats = list(won.cards)
        rivals: list[Card] = []
        for seat in (it for it in seats if it not in right.side):
            able = right.options(seat, won)
            rivals += able if seats.index(seat) > seats.index(right.seat) else [won.cards[seat]]
        return not any(order.beats(it, card) for it in rivals)

    def _gain_by_keeping(self) -> int:
        """How much more the learner's two cards bring home in the right line than in the wrong."""

        def brought(line: Line, card: Card) -> int:
            return line.round_of(card).points if line.wins(card) else card.points * line.gets(card)

        cards = (self.right.card, self.wrong.card)
        return sum(brought(self.right, it) - brought(self.wrong, it) for it in cards)

    def _keep(self, name: str, lost: Card) -> Statement:
        fates = {"kept": self.right.fate(self.wrong.card), "instead": self.wrong.fate(lost)}
        return self.say("keep", without=self.say(name, key=lost), **fates)

    def _used_now(self) -> _Told:
        right, wrong = self.right, self.wrong
        card = right.card
        is_used = right.wins(card) or card.points > wrong.card.points
        if is_used and card in self.swung:
            yield self.say("now", instead=wrong.fate(card)), self.stake(card)

    def _left_to_lead(self) -> _Told:
        """The learner gets the lead later, and then has only the one card or the other."""
        right, wrong = self.right, self.wrong
        lost, won = wrong.round_of(right.card), right.round_of(wrong.card)
        if lost.lead != right.card or wrong.is_ours(lost):
            return
        facts: dict[str, Fact] = {"number": lost.number, "who": lost.winner, "points": lost.points}
        stake = self.stake(right.card)
        if won.lead == wrong.card and right.is_ours(won):
            fate = right.fate(won.best)
            yield self.say("keep-to-lead", over=lost.best, fate=fate, **facts), stake
        elif lost.best in self.swung:
            yield self.say("shed", over=lost.best, fate=right.fate(lost.best), **facts), stake

    def _kept_to_draw(self) -> _Told:
        """The kept card brings out one that otherwise does harm."""
        right, wrong = self.right, self.wrong
        later = right.round_of(wrong.card)
        for key, over in self.cleared():
            if right.round_of(over) is later and self._forces(over):
                facts: dict[str, Fact] = {"who": right.owners[over], "over": over, "key": key}
                told = self.say("cleared-by-kept", number=later.number, **facts, **self.fates(key))
                yield told, self.stake(key)
        if later.lead == later.best == wrong.card and self.order.is_trump(wrong.card):
            for seat, key in later.cards.items():
                if seat not in right.side and right.is_drawn(key) and self._does_harm(key):
                    facts = {"pulled": right.pulled(later), "key": key, "number": later.number}
                    yield self.say("keep-to-draw", fate=wrong.fate(key), **facts), self.stake(key)

    def _kept_for_trumps(self) -> _Told:
        """The kept trump wins one round of trumps, and the next one catches a rich trump."""
        right, wrong, is_trump = self.right, self.wrong, self.order.is_trump
        for first, second in pairwise(right.rounds[1:]):
            if is_trump(right.card) or first.best != wrong.card or not is_trump(first.lead):
                continue
            for key in right.pulled(second) if is_trump(second.lead) else ():
                if key.points >= FAT and key in self.swung and wrong.wins(key):
                    facts = {"kept": right.fate(wrong.card), **self.fates(key)}
                    yield self.say("keep-for-trumps", key=key, **facts), None

    def _does_harm(self, trump: Card) -> bool:
        """Whether it takes a trick in the wrong line, at the cost of its points or of a winner."""
        right, wrong = self.right, self.wrong
        cards = wrong.round_of(trump).cards.items()
        is_safe = any(seat in right.side and right.wins(it) for seat, it in cards)
        return wrong.wins(trump) and (is_safe or trump.points >= FAT)

    def _forces(self, over: Card) -> bool:
        """Whether the kept card draws `over`, or holds the trick so that it takes `over` to win."""
        right, card = self.right, self.wrong.card
        if right.is_drawn(over):
            return right.round_of(over).lead == card
        return right.holder_before(over) == card and right.is_brought_out(over)

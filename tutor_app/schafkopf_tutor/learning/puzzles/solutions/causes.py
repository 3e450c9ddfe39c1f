"""Puts the weightiest difference between two lines into words, with the cards that show it."""

from typing import TYPE_CHECKING

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf_tutor.learning.puzzles.solutions.contrast import NOTICEABLE, Contrast
from schafkopf_tutor.learning.puzzles.solutions.line import Line, say
from schafkopf_tutor.learning.puzzles.solutions.steps import Steps

if TYPE_CHECKING:
    from schafkopf_tutor.learning.puzzles.solutions.factors import Factor

_NEARLY = 0.7
"""A plainer factor is told in place of the weightiest if it has this share of that weight."""
_UNEXPLAINED = ("two-lines", "adds-up")
VAGUE = ("lead", *_UNEXPLAINED)
"""These say what comes of each card, but not by which steps. The clearest is first."""


def cause_of(right: Line, wrong: Line) -> Statement:
    """This needs the compiled search. `right` ends with more points than `wrong`."""
    from schafkopf_tutor.learning.puzzles.solutions.factors import weights

    contrast = _Causes(right, wrong)
    if drawn := contrast.trumps_first():
        return drawn
    found = weights(right, wrong)
    most = max(map(sum, found.values()))
    enough = min(most, _NEARLY * most, 2 * _NEARLY * contrast.margin)

    def told(factor: "Factor") -> Statement:
        if factor == "taker":
            return contrast.open_trick()
        if factor == "leader":
            return contrast.lead(found[factor].loss)
        if factor == right.seat:
            return contrast.void(factor) or contrast.guard() or contrast.own_cards()
        return contrast.void(factor) or contrast.others_cards(factor)

    causes = (told(factor) for factor, weight in found.items() if sum(weight) >= enough)
    cause = min(causes, key=lambda it: VAGUE.index(it.id) if it.id in VAGUE else -1)
    steps = Steps(right, wrong)
    if cause.id in _UNEXPLAINED and "taker" in found:
        together = sum(found[it].loss for it in ("taker", "leader") if it in found)
        cause = contrast.trick_and_lead(together) or cause
    if cause.id in _UNEXPLAINED or (cause.id == "lead" and not contrast.next_prey()):
        return next(steps.causes(is_own=sum(found[right.seat]) > 0), cause)
    if cause.id == "spends":
        sequels = steps.cleared("cleared-now")
        return next((it for it in sequels if it.facts["over"] == cause.facts["key"]), cause)
    return cause


class _Causes(Contrast):
    def trumps_first(self) -> Statement | None:
        """The right lead draws the very trump that takes the wrong one, which is then safe."""
        right, wrong, is_trump = self.right, self.wrong, self.order.is_trump
        over, who = wrong.now.best, wrong.now.winner
        if right.start.trick.plays or not is_trump(right.card) or is_trump(wrong.card):
            return None
        is_drawn = is_trump(over) and right.now.cards[who] == over and not wrong.is_ours(wrong.now)
        is_worth_it = wrong.card.points >= FAT or right.wins(wrong.card)
        if is_drawn and is_worth_it and right.is_ours(right.round_of(wrong.card)):
            return self.say("trumps-first", who=who, over=over, kept=right.fate(wrong.card))
        return None

    def open_trick(self) -> Statement:
        right, wrong = self.right, self.wrong
        total, regained = right.now.points, right.now.points - self.margin
        name = "regains" if regained > 0 else "regains-nothing"
        later = say(name, points=regained, total=total)
        waiting = (it for it in right.now.cards.values() if it not in wrong.now.cards.values())
        lost = [it for it in waiting if it.points >= FAT and not wrong.is_ours(wrong.round_of(it))]
        if lost:
            key = max(lost, key=self.gain)
            later = say("lost-later", key=key, fate=wrong.fate(key))
        is_same_trick = self.order.group(right.now.lead) is self.order.group(wrong.now.lead)
        is_beaten = wrong.goes_over and right.wins(right.card) and is_same_trick
        if not is_beaten and 2 * total < self.margin:
            return self.two_lines()
        name = "out-of-reach" if is_beaten else "this-trick"
        facts: dict[str, Fact] = {"who": wrong.now.winner, "over": wrong.now.best, "later": later}
        return self.say(name, points=right.now.points, lost=wrong.now.points, **facts)

    def lead(self, loss: int) -> Statement:
        """`loss` is what it costs if the same cards remain, but the other seat leads."""
        if loss < _NEARLY * self.margin or not (sequel := self._sequel()):
            return self.two_lines()
        who, rival = self.right.now.winner, self.wrong.now.winner
        point = say("lead-is-worth", who=who, rival=rival, loss=loss)
        return self.say("lead", point=point, **sequel)

    def trick_and_lead(self, loss: int) -> Statement | None:
        """`loss` is what it costs if the other side gets the open trick, and leads."""
        if loss < _NEARLY * self.margin or not (sequel := self._sequel()):
            return None
        return self.say("lead", point=say("trick-and-lead"), **sequel)

    def _later_swings(self) -> list[Card]:
        fallen = {*self.right.now.cards.values(), *self.wrong.now.cards.values()}
        later = (it for it in self.swung() if it not in fallen)
        return sorted(later, key=lambda it: it.points < FAT)

    def next_prey(self) -> Card | None:
        """A card whose fate the very next lead decides, in either line."""
        lines = self.right, self.wrong
        at_once = {card for line in lines for card in line.rounds[1].cards.values()}
        drawn = (it for it in self._later_swings() if self._is_danger_drawn(it))
        return next((it for it in self._later_swings() if it in at_once), next(drawn, None))

    def _is_danger_drawn(self, key: Card) -> bool:
        """Whether the next lead draws the trump that takes `key` in the wrong line."""
        first, lost = self.right.rounds[1], self.wrong.round_of(key)
        is_trump_lead = self.order.is_trump(first.lead) and self.right.round_of(key) is not first
        is_trump = self.order.is_trump(lost.best)
        return is_trump_lead and is_trump and first.cards[lost.winner] == lost.best

    def _sequel(self) -> dict[str, Fact]:
        """Who leads what to the next trick in each line, and what comes of it."""
        if (key := self.next_prey() or next(iter(self._later_swings()), None)) is None:
            return {}
        first, second = self.right.rounds[1], self.wrong.rounds[1]
        good, bad = self.fates(key).values()
        if self._is_danger_drawn(key):
            lost = self.wrong.round_of(key)
            good = say("draws", who=lost.winner, over=lost.best, good=good)
        leads: dict[str, Fact] = {"led": first.lead, "rivals_lead": second.lead}
        return {"who": first.leader, "rival": second.leader, "good": good, "bad": bad, **leads}

    def two_lines(self) -> Statement:
        """Claims no cause, for when the lines show no step from the card to the gain."""
        if key := self.swing():
            return self.say("two-lines", key=key, **self.fates(key))
        return self.say("adds-up", margin=self.margin)

    def own_cards(self) -> Statement:
        right, wrong = self.right, self.wrong
        card, other, later = right.card, wrong.card, right.round_of(wrong.card)
        is_lost_now = other.points >= FAT > card.points and not wrong.is_ours(wrong.now)
        if is_lost_now and right.is_ours(later):
            return self.say("wait", kept=right.fate(other))
        if right.wins(other) and self.gain(other) >= max(self.gain(card), 1):
            return self._keep()
        fallen = wrong.round_of(card)
        is_same_suit = self.order.group(card) is self.order.group(other)
        is_too_low = not wrong.is_ours(fallen) and self.order.beats(other, fallen.best)
        if is_same_suit and is_too_low and right.wins(other):
            fates = {"kept": right.fate(other), "instead": wrong.fate(card)}
            return self.say("keep-the-higher", over=fallen.best, **fates)
        is_used = right.wins(card) or card.points > other.points
        is_wasted = wrong.wins(card) or not wrong.is_ours(fallen) or card.points < FAT
        if right.is_ours(right.now) and is_used and is_wasted and self.gain(card) >= NOTICEABLE:
            if wrong.is_ours(fallen):
                worths = {"points": right.worth(card), "less": wrong.worth(card)}
                return self.say("less-later", number=fallen.number, **worths)
            return self.say("now", instead=wrong.fate(card))
        if right.is_ours(right.now) and wrong.is_ours(wrong.now) and card.points > other.points:
            extra = card.points - other.points
            if 2 * extra > self.margin:
                return self.say("more-points", extra=extra)
        if not right.is_ours(right.now) and card.points < other.points:
            extra = other.points - card.points
            if 2 * extra > self.margin:
                return self.say("fewer-points", extra=extra)
        return self._draws_later() or self.two_lines()

    def _keep(self) -> Statement:
        """The worse line is shown by a loss, never by another trick for the learner's side."""
        other = self.wrong.card
        if lost := self.lost_without(other):
            return self.keep(lost)
        return self._draws_later() or self.two_lines()

    def _draws_later(self) -> Statement | None:
        """The kept trump is led, and draws one that otherwise takes a rich trick."""
        right, wrong = self.right, self.wrong
        later = right.round_of(wrong.card)
        if not (later.lead == later.best == wrong.card and self.order.is_trump(wrong.card)):
            return None
        for seat, key in later.cards.items():
            is_threat = seat not in right.side and self.order.is_trump(key) and wrong.wins(key)
            if is_threat and self.gain(key) >= NOTICEABLE:
                facts: dict[str, Fact] = {"who": Seat(seat), "key": key, "number": later.number}
                return self.say("keep-to-draw", fate=wrong.fate(key), **facts)
        return None

    def others_cards(self, seat: Seat) -> Statement:
        right, wrong = self.right, self.wrong
        spent, kept, is_friend = right.now.cards[seat], wrong.now.cards[seat], seat in right.side
        is_loss = not wrong.is_ours(wrong.round_of(spent))
        if is_loss and self.gain(spent) >= max(self.gain(kept), NOTICEABLE):
            name = "friend-uses" if is_friend and right.is_ours(right.now) else "spends"
            return self.say(name, who=seat, key=spent, fate=wrong.fate(spent))
        if self.gain(kept) >= NOTICEABLE and (kept.points >= FAT or kept == wrong.now.best):
            if is_friend:
                return self.say("friend-saves", who=seat, key=kept, fate=right.fate(kept))
            return self.stuck(kept)
        loot = self.swing()
        if loot and not is_friend and spent == right.now.best == wrong.round_of(loot).best:
            return self.say("drives-out", who=seat, key=spent, **self.fates(loot))
        return self.two_lines()

    def void(self, seat: Seat) -> Statement | None:
        """A seat gets rid of a suit in one line, and must follow it in the other."""
        is_ours = seat in self.right.side
        free, bound = (self.right, self.wrong) if is_ours else (self.wrong, self.right)
        last = free.now.cards[seat]
        group, followed = self.order.group(last), bound.round_of(last)
        if len(self.order.select(free.hand(seat, free.now), group)) > 1:
            return None
        if self.order.group(followed.lead) is not group or followed.leader == seat:
            return None
        for played in free.rounds[1:]:
            key = played.cards[seat]
            is_rich = (played.points if key == played.best else key.points) >= FAT
            is_used = free.is_ours(played) == is_ours and is_rich
            if self.order.group(played.lead) is group and is_used and self.gain(key) >= NOTICEABLE:
                whose = "own" if seat == free.seat else "friend" if is_ours else "foe"
                facts: dict[str, Fact] = {"who": seat, "key": last, "number": followed.number}
                return self.say(f"{whose}-void", suit=group, free=free.fate(key), **facts)
        return None

    def guard(self) -> Statement | None:
        """The kept card follows suit in place of a ten or an ace."""
        right, wrong = self.right, self.wrong
        group, spared = self.order.group(wrong.card), right.round_of(wrong.card)
        if self.order.group(spared.lead) is not group or spared.leader == right.seat:
            return None
        for key in self.order.select(right.hand(right.seat, spared)[1:], group):
            lost = wrong.round_of(key)
            is_bare = self.order.select(wrong.hand(right.seat, lost), group) == (key,)
            is_drawn = self.order.group(lost.lead) is group and lost.leader != right.seat
            is_saved = right.is_ours(right.round_of(key)) and not wrong.is_ours(lost)
            if is_bare and is_drawn and is_saved and not right.wins(wrong.card):
                fates = {"saved": right.fate(key), "lost": wrong.fate(key)}
                return self.say("guard", key=key, number=spared.number, **fates)
        return None

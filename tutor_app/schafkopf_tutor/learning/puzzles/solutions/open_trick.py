"""Motifs of the open trick as a whole: the trumps that it draws, its points, and the next lead."""

from collections.abc import Iterator

from schafkopf.cards import Card, count_points
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Statement
from schafkopf.rules.order import TRUMP
from schafkopf_tutor.learning.puzzles.lines import Goal
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Factors, Motif
from schafkopf_tutor.learning.puzzles.solutions.line import say


class OpenTrick(Contrast):
    def enough(self, goal: Goal) -> Statement | None:
        """The right card reaches the goal at once, and the wrong one never does."""
        right, wrong = self.right, self.wrong
        before, total = goal.points(right.start), goal.points(right.after_the_trick())
        if not wrong.points < goal.need <= total == before + right.now.points:
            return None
        key = next((it for it in self.swung if it in right.now.cards.values()), None)
        counted = self.say("enough", before=before, points=right.now.points, total=total)
        if key is None or wrong.round_of(key) is wrong.now:
            return counted
        return self.say("enough-now", counted=counted, fate=wrong.fate(key))

    @property
    def lost_now(self) -> Factors:
        """The wrong card, the card that then takes the trick, its points and the lead."""
        return self.right.seat, self.wrong.now.winner, "taker", "leader"

    @property
    def _is_trump_first(self) -> bool:
        right, is_trump = self.right, self.order.is_trump
        return right.now.lead == right.card and is_trump(right.card) > is_trump(self.wrong.card)

    def trumps_first(self) -> Statement | None:
        """The right lead draws the very trump that takes the wrong one, which is then safe."""
        right, wrong = self.right, self.wrong
        over, who = wrong.now.best, wrong.now.winner
        is_drawn = self.order.is_trump(over) and right.now.cards[who] == over
        is_worth_it = wrong.card.points >= FAT or right.wins(wrong.card)
        if self._is_trump_first and is_drawn and is_worth_it and wrong.card in self.swung:
            return self.say("trumps-first", who=who, over=over, kept=right.fate(wrong.card))
        return None

    def motifs(self) -> Iterator[Motif]:
        if self._is_trump_first:
            yield from self._last_trumps()
        if self.right.is_ours(self.right.now) > self.wrong.is_ours(self.wrong.now):
            yield from self._taken()

    def _last_trumps(self) -> Iterator[Motif]:
        """An opponent loses his last trump, and has to watch a suit that he could have trumped."""
        right, wrong, order = self.right, self.wrong, self.order
        trumps = {it: card for it, card in right.now.cards.items() if order.is_trump(card)}
        foes = tuple(right.owners[card] for it, card in trumps.items() if it not in right.side)
        for played in right.rounds[1:]:
            if not right.is_ours(played) or order.is_trump(played.best):
                continue
            suit = order.group(played.lead)
            keys = [it for it in self.swung if it in played.cards.values()]
            for who in foes if keys else ():
                hand = right.hand(who, right.rounds[1])
                if not order.select(hand, TRUMP) and order.group(played.cards[who]) is not suit:
                    facts: dict[str, Fact] = {"who": who, "over": trumps[who], "suit": suit}
                    fates = {"good": right.fate(played.best), "bad": wrong.fate(keys[0])}
                    told = self.say("last-trump", **facts, **fates)
                    yield Motif(told, foes, self.stake(right.card, played.best))

    def _taken(self) -> Iterator[Motif]:
        """Only the points count that the side does not get in a later trick of the wrong line."""
        right, wrong = self.right, self.wrong
        lost = [it for it in self.swung if it in right.now.cards.values()]
        stake = count_points(lost)
        if not self.is_same_trick:
            # Another lead makes another trick, so only its rich cards can be followed.
            if lost and lost[0].points >= FAT:
                facts: dict[str, Fact] = {"key": lost[0], "fate": wrong.fate(lost[0])}
                name = "cash" if lost[0] == right.card == right.now.best else "now-or-never"
                yield Motif(self.say(name, points=right.now.points, **facts), ("taker",), stake)
            return
        total, regained = right.now.points, right.now.points - self.margin
        later = say("regains" if regained > 0 else "regains-nothing", points=regained, total=total)
        if rich := [it for it in lost if it.points >= FAT and wrong.round_of(it) is not wrong.now]:
            later = say("lost-later", key=rich[0], fate=wrong.fate(rich[0]))
        if is_beaten := wrong.goes_over and right.wins(right.card):
            stake = self.stake(right.card, wrong.now.best)
        elif 2 * stake < self.margin:
            return
        name = "out-of-reach" if is_beaten else "this-trick"
        facts = {"who": wrong.now.winner, "over": wrong.now.best, "lost": wrong.now.points}
        yield Motif(self.say(name, points=total, later=later, **facts), ("taker",), stake)

    def next_lead(self, at_once: bool) -> Iterator[Motif]:
        """Who leads what to the next trick in each line, and what comes of it, then or later."""
        right, wrong = self.right, self.wrong
        first, second = right.rounds[1], wrong.rounds[1]
        keys = [it for it in self.swung_later if it.points >= FAT or right.wins(it)]
        if at_once:
            next_cards = {*first.cards.values(), *second.cards.values()}
            keys = [it for it in keys if it in next_cards or self._is_danger_drawn(it)]
        if first.leader == second.leader or not keys:
            return
        key = max(keys, key=self.stake)
        good, bad = self.fates(key).values()
        if self._is_danger_drawn(key):
            lost = wrong.round_of(key)
            good = say("draws", who=lost.winner, over=lost.best, good=good)
        who: dict[str, Fact] = {"who": first.leader, "rival": second.leader}
        facts = {"good": good, "bad": bad, "led": first.lead, "rivals_lead": second.lead, **who}
        told = self.say("lead", point=say("lead-matters", **who), **facts)
        yield Motif(told, ("leader",), self.stake(key))
        if at_once and right.is_ours(right.now) > wrong.is_ours(wrong.now):
            told = self.say("lead", point=say("trick-and-lead"), **facts)
            yield Motif(told, ("taker", "leader"), self.stake(key, right.now.best))

    def _is_danger_drawn(self, key: Card) -> bool:
        """Whether the next lead draws the trump that takes `key` in the wrong line."""
        first, lost = self.right.rounds[1], self.wrong.round_of(key)
        is_trump_lead = self.order.is_trump(first.lead) and self.right.round_of(key) is not first
        is_trump = self.order.is_trump(lost.best)
        return is_trump_lead and is_trump and first.cards[lost.winner] == lost.best

"""Motifs of the open trick as a whole: the trumps that it draws, and its points."""

from collections.abc import Iterator

from schafkopf.cards import count_points
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf.rules.order import TRUMP
from schafkopf_tutor.learning.puzzles.lines import Goal
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Factors, Motif
from schafkopf_tutor.learning.puzzles.solutions.line import joined, say


class OpenTrick(Contrast):
    def enough(self, goal: Goal) -> Statement | None:
        """The right card reaches the goal at once, and the wrong one never does."""
        right, wrong = self.right, self.wrong
        before, total = goal.points(right.start), goal.points(right.after_the_trick())
        if not wrong.points < goal.need <= total == before + right.now.points:
            return None
        led = self.order.select(right.now.cards.values(), self.order.group(right.now.lead))
        keys = (right.now.best, *sorted(led, key=lambda it: -it.points))
        key = next((it for it in keys if it in self.swung and (it.points or right.wins(it))), None)
        buried = before - sum(right.start.points[seat] for seat in right.side)
        sums = {"before": before, "buried": buried, "points": right.now.points, "total": total}
        counted = self.say("count-with-bury" if buried else "count", **sums)
        counted = joined(*self._cannot_trump(), counted)
        if key is None or wrong.round_of(key) is wrong.now:
            return self.say("enough", counted=counted)
        return self.say("enough-now", counted=counted, fate=wrong.fate(key))

    def _cannot_trump(self) -> Iterator[Statement]:
        """An opponent with a trump high enough must follow the right lead, but not the wrong."""
        right, wrong, order = self.right, self.wrong, self.order
        suit, seats = order.group(right.now.lead), list(right.now.cards)
        if suit is TRUMP or order.is_trump(wrong.now.lead):
            return
        for seat in seats[seats.index(right.now.winner) + 1 :]:
            hand = right.hand(seat, right.now)
            is_bound = order.select(hand, suit) and not order.select(hand, order.group(wrong.card))
            is_able = any(order.beats(it, right.now.best) for it in order.select(hand, TRUMP))
            if seat not in right.side and is_bound and is_able and not self.is_same_trick:
                name = "cannot-overtrump" if right.is_trumped(right.now) else "cannot-trump"
                yield self.say(name, who=Seat(seat), suit=suit, free=order.group(wrong.card))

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
        is_drawn = over in right.pulled(right.now) and right.is_drawn(over)
        is_safe = right.wins(wrong.card) and wrong.card in self.swung
        if self._is_trump_first and is_drawn and is_safe:
            facts: dict[str, Fact] = {"who": who, "over": over, "pulled": right.pulled(right.now)}
            return self.say("trumps-first", kept=right.fate(wrong.card), **facts)
        return None

    def motifs(self) -> Iterator[Motif]:
        if self._is_trump_first:
            yield from self._last_trumps()
        if self.right.is_ours(self.right.now) > self.wrong.is_ours(self.wrong.now):
            yield from self._taken() if self.is_same_trick else self._caught()

    def _last_trumps(self) -> Iterator[Motif]:
        """Opponents lose their last trumps, and must watch a suit that they could have trumped."""
        right, wrong, order, drawn = self.right, self.wrong, self.order, self.right.now.cards
        foes = [Seat(it) for it in drawn if it not in right.side and order.is_trump(drawn[it])]
        bare = [it for it in foes if not order.select(right.hand(it, right.rounds[1]), TRUMP)]
        for played in right.rounds[1:]:
            if not right.is_ours(played) or order.is_trump(played.best):
                continue
            suit = order.group(played.lead)
            idle = tuple(it for it in bare if order.group(played.cards[it]) is not suit)
            keys = [it for it in self.swung if it in played.cards.values()]
            keys = [it for it in keys if it.points >= FAT or it == played.best]
            # A card that another opponent trumps in the wrong line is not saved by these trumps.
            lost = {it: wrong.round_of(it) for it in keys}
            keys = [it for it in keys if lost[it].winner in bare or not wrong.is_trumped(lost[it])]
            if idle and keys:
                key = max(keys, key=lambda it: wrong.is_trumped(lost[it]))
                facts: dict[str, Fact] = {"foes": idle, "pulled": right.pulled(right.now)}
                fates = {"good": right.fate(played.best), "bad": wrong.fate(key)}
                told = self.say("last-trump", suit=suit, key=key, **facts, **fates)
                yield Motif(told, tuple(foes), self.stake(right.card, played.best))

    def _caught(self) -> Iterator[Motif]:
        """Another lead makes another trick, so only its rich cards can be followed."""
        right, now = self.right, self.right.now
        lost = [it for it in self.swung if it in now.cards.values()]
        if not lost or lost[0].points < FAT:
            return
        key, name = lost[0], "now-or-never"
        if key == right.card == now.best:
            name = "cash"
        elif right.is_trumped(now):
            name = "lets-trump"
        elif key in right.pulled(now) and right.is_drawn(key):
            name = "catches-trump"
        facts: dict[str, Fact] = {"who": now.winner, "owner": right.owners[key], "key": key}
        told = self.say(name, points=now.points, fate=self.wrong.fate(key), **facts)
        yield Motif(told, ("taker",), count_points(lost))

    def _taken(self) -> Iterator[Motif]:
        """Only the points count that the side does not get in a later trick of the wrong line."""
        right, wrong = self.right, self.wrong
        lost = [it for it in self.swung if it in right.now.cards.values()]
        stake, fat = count_points(lost), [it for it in self.swung if it.points >= FAT]
        total, regained = right.now.points, right.now.points - self.margin
        if regained > 2 * self.margin:
            return
        sums: dict[str, Fact] = {"points": regained, "total": total, "margin": self.margin}
        later = say("regains" if regained > 0 else "regains-nothing", **sums)
        if rich := [it for it in lost if it.points >= FAT and wrong.round_of(it) is not wrong.now]:
            later = say("lost-later", key=rich[0], fate=wrong.fate(rich[0]))
        elif -regained >= FAT and (more := [it for it in self.swung_later if it.points >= FAT]):
            later = say("loses-more", key=more[0], fate=wrong.fate(more[0]))
        elif -regained >= FAT and (more := [it for it in fat if it not in lost]):
            later = self.say("gains-more", key=more[0], fate=right.fate(more[0]))
        if is_beaten := wrong.goes_over and right.wins(right.card) and not right.is_granted:
            stake = self.stake(right.card, wrong.now.best)
        elif 2 * stake < self.margin or wrong.is_granted:
            # If a friend could take the trick after the wrong card too, the trick is not the point.
            return
        name = "out-of-reach" if is_beaten else "this-trick"
        facts: dict[str, Fact] = {
            "who": wrong.now.winner,
            "over": wrong.now.best,
            "lost": wrong.now.points,
        }
        told = self.say(name, points=total, later=later, **facts)
        yield Motif(told, ("taker",), stake)
        if 2 * count_points(lost) >= self.margin:
            yield Motif(told, ("taker",), None)

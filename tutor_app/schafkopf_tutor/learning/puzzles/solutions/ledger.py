"""Which trick changes hands between two lines, and by which forced cards. It needs no motif."""

from collections.abc import Iterator
from functools import cached_property

from schafkopf.cards import Card, count_points
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Seat, Statement
from schafkopf_tutor.learning.puzzles.solutions.contrast import Contrast, Factors
from schafkopf_tutor.learning.puzzles.solutions.line import Line, joined, say


class Ledger(Contrast):
    @cached_property
    def key(self) -> Card | None:
        """A card that takes a trick in only one line, where that makes most of the margin."""
        right, wrong = self.right, self.wrong
        if sum(map(right.is_ours, right.rounds)) <= sum(map(wrong.is_ours, wrong.rounds)):
            return None
        gained = [it.best for it in right.rounds if right.is_ours(it) and not wrong.wins(it.best)]
        denied = [it.best for it in wrong.rounds if not (wrong.is_ours(it) or right.wins(it.best))]
        keys = (it for it in (*gained, *denied) if it in self.swung and not self._is_gift(it))
        # What both lines play to the open trick is told with that trick.
        shared = set(right.now.cards.values()) & set(wrong.now.cards.values())
        keys = (it for it in keys if it not in shared and 2 * self._moved(it) >= self.margin)
        return max(keys, key=lambda it: (bool(self._why(it)), self._moved(it)), default=None)

    def _is_gift(self, key: Card) -> bool:
        return self._lines(key)[0].fate(key).id == "declined"

    @property
    def share(self) -> float:
        """Of the margin, what the trick of the `key` accounts for."""
        return min(max(self.net(self._moved(self.key)) / self.margin, 0), 1) if self.key else 0

    def _lines(self, key: Card) -> tuple[Line, Line]:
        """The one in which the card takes a trick comes first."""
        return (self.right, self.wrong) if self.right.wins(key) else (self.wrong, self.right)

    def _moved(self, key: Card) -> int:
        cards = self._lines(key)[0].round_of(key).cards.values()
        return count_points(it for it in cards if it in self.swung)

    def totals(self) -> Statement:
        return self.say("adds-up", good=self.right.takings(), bad=self.wrong.takings())

    def account(self) -> Statement | None:
        """What moves most points: a trick, or else a card that falls in another one."""
        right, wrong = self.right, self.wrong
        if key := self.key:
            wins, fails = self._lines(key)
            steps = (wins.fate(key), *self._why(key)[:1])
            name = "extra-trick" if wins is right else "denied-trick"
            if wins is wrong and key == wrong.now.best:
                name = "denied-now"
            facts: dict[str, Fact] = {"who": right.owners[key], "key": key}
            return self.say(name, wins=joined(*steps), fails=fails.forced_fate(key), **facts)
        fallen = {*right.now.cards.values(), *wrong.now.cards.values()}
        rich = [it for it in self.swung if it.points >= FAT and it in fallen]
        if key := max(rich or self.swung, key=lambda it: it.points, default=None):
            if key == wrong.card or (right.is_forced(key) and not right.wins(key)):
                fates = {"good": right.forced_fate(key), "bad": wrong.forced_fate(key)}
                return self.say("changes-sides", key=key, **fates)
            return self.say("goes-astray", key=key, bad=wrong.forced_fate(key))
        return None

    def loss(self) -> Statement:
        """For a wrong card that is not the rival. What it tells is not so in the right line."""
        if not any(map(self.wrong.is_ours, self.wrong.rounds)):
            return self.say("fails-wholly")
        if key := self.lost_outright:
            return self.say("fails-too", key=key, fate=self.wrong.fate(key))
        return self.say("fails-in-all", totals=self.totals())

    @property
    def lost_outright(self) -> Card | None:
        """A ten or an ace that the wrong line loses, and not just in exchange for another."""
        right, wrong = self.right, self.wrong
        lost = [it for it in self.swung if it.points >= FAT]
        won = [it for it in right.owners if it.points >= FAT and wrong.gets(it) > right.gets(it)]

        def plainness(card: Card) -> tuple[bool, bool, int]:
            is_own = right.owners[card] in right.side
            return right.round_of(card) is right.now, is_own, -wrong.round_of(card).number

        return max(lost, key=plainness) if len(lost) > len(won) else None

    def _why(self, key: Card) -> list[Statement]:
        return list(self._why_it_holds(key, *self._lines(key)))

    def _why_it_holds(self, key: Card, wins: Line, fails: Line) -> Iterator[Statement]:
        """What keeps the card that beats `key` in the one line from doing so in the other."""
        if (over := self._threat(key, fails)) is None:
            return
        won, group = wins.round_of(key), self.order.group
        owner, who = wins.owners[key], wins.owners[over]
        seats, gone = list(won.cards), wins.round_of(over)
        is_behind = seats.index(who) < seats.index(owner)
        has_higher = any(self.order.beats(it, key) for it in wins.hand(who, won))
        follows = who != won.leader and group(won.cards[who]) is group(won.lead)
        if has_higher and follows and group(over) is not group(won.lead):
            yield say("holds-follows", who=who, suit=group(won.lead))
        if has_higher and is_behind:
            yield say("holds-behind", who=who, owner=owner)
        if not has_higher and gone.number < won.number:
            name = "holds-spent" if gone.best == over else "holds-gone"
            name = "holds-drawn" if wins.is_forced(over) else name
            yield say(name, who=who, over=over, number=gone.number)

    def _threat(self, key: Card, fails: Line) -> Card | None:
        """The opposing card that beats `key`, or that still stands over it when it is thrown."""
        lost, order, owners = fails.round_of(key), self.order, fails.owners
        threats = [lost.best]
        if order.group(key) not in (order.group(lost.lead), order.group(lost.best)):
            alike = order.sort(order.select(owners, order.group(key)))
            higher = (it for it in alike if order.beats(it, key))
            threats = [it for it in higher if fails.round_of(it).number > lost.number]
        return next((it for it in threats if not fails.are_allies(owners[it], owners[key])), None)

    def openings(self) -> Iterator[tuple[Statement, Factors]]:
        """What the open trick leaves different, each with the factors by which to test it."""
        right, wrong = self.right, self.wrong
        if right.now.winner != wrong.now.winner and (lead := self._next_lead()):
            yield lead, ("leader",)
        is_extra = right.wins(wrong.card) and not (wrong.wins(wrong.card) or wrong.wins(right.card))
        if is_extra and wrong.card != self.key and 2 * self._moved(wrong.card) >= self.margin:
            yield self.say("opens-keeps", number=right.round_of(wrong.card).number), (right.seat,)
        if not (right.goes_over or wrong.goes_over):
            return
        for seat in map(Seat, right.now.cards):
            if seat != right.seat and (told := self._other_card(seat)):
                yield told, (seat,)

    def _other_card(self, seat: Seat) -> Statement | None:
        """A friend saves a trump, or an opponent spends one or is kept from using a good card."""
        right, order = self.right, self.order
        spent, kept = right.now.cards[seat], self.wrong.now.cards[seat]
        facts: dict[str, Fact] = {"who": seat, "spent": spent, "kept": kept}
        if seat in right.side:
            is_saved = order.is_trump(kept) and right.wins(kept) and not self.wrong.wins(kept)
            return self.say("opens-saves", **facts) if is_saved else None
        if order.is_trump(spent) and order.beats(spent, kept) and right.is_brought_out(spent):
            return self.say("opens-costs", **facts)
        follows = order.group(spent) is order.group(right.now.lead) is not order.group(kept)
        is_good = order.is_trump(kept) or kept.points >= FAT
        return self.say("opens-follows", **facts) if follows and is_good else None

    def _next_lead(self) -> Statement | None:
        """A lead is named only with what it is for."""
        right, wrong, group = self.right, self.wrong, self.order.group
        good, bad = right.rounds[1], wrong.rounds[1]
        suit, last = group(good.lead), Seat(list(good.cards)[-1])
        facts: dict[str, Fact] = {"who": good.leader, "rival": bad.leader, "suit": suit}
        if good.leader not in right.side:
            is_used = right.is_ours(good) and good.winner == last
            return self.say("opens-foe-leads", last=last, **facts) if is_used else None
        friends = (Seat(it) for it in good.cards if it in right.side)
        free = tuple(it for it in friends if group(good.cards[it]) is not suit)
        is_used = any(it == good.winner or good.cards[it].points >= FAT for it in free)
        if is_used and not self.order.is_trump(good.lead):
            return self.say("opens-for-friends", free=free, **facts)
        if self.key in (*good.cards.values(), *bad.cards.values()):
            return self.say("opens-lead", led=good.lead, rivals_lead=bad.lead, **facts)
        return None

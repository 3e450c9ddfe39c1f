"""The lines after the right card and after the tempting one, side by side."""

from schafkopf.cards import Card
from schafkopf.maxims.guesses import FAT
from schafkopf.rules.facts import Fact, Statement
from schafkopf_tutor.learning.puzzles.solutions.line import Line, say

NOTICEABLE = 8
"""The least gain of a card for which its two fates are worth telling."""


class Contrast:
    def __init__(self, right: Line, wrong: Line) -> None:
        self.right, self.wrong, self.order = right, wrong, right.order
        self.margin = right.points - wrong.points

    def say(self, name: str, **facts: Fact) -> Statement:
        return say(name, card=self.right.card, other=self.wrong.card, **facts)

    def gain(self, card: Card) -> int:
        return self.right.worth(card) - self.wrong.worth(card)

    def fates(self, key: Card) -> dict[str, Statement]:
        return {"good": self.right.fate(key), "bad": self.wrong.fate(key)}

    def swung(self) -> list[Card]:
        """The cards that only the right line brings home, the greatest gain first."""
        right, wrong = self.right, self.wrong
        won = (it for it in right.owners if right.is_ours(right.round_of(it)))
        swung = (it for it in won if not wrong.is_ours(wrong.round_of(it)))
        return sorted((it for it in swung if self.gain(it) >= NOTICEABLE), key=self.gain)[::-1]

    def swing(self) -> Card | None:
        """One of them, if possible a rich one that falls after the open trick."""
        fallen = {*self.right.now.cards.values(), *self.wrong.now.cards.values()}
        return max(self.swung(), key=lambda it: (it.points >= FAT, it not in fallen), default=None)

    def lost_without(self, kept: Card) -> Card | None:
        """What the other side gets if `kept` goes now: a rich card, or the one left instead."""
        right, wrong = self.right, self.wrong
        loot = (it for it in right.round_of(kept).cards.values() if it != kept and it.points >= FAT)
        lost = (it for it in (*loot, right.card) if not wrong.is_ours(wrong.round_of(it)))
        return next(lost, None)

    def keep(self, lost: Card) -> Statement:
        """The tempting card is needed later, or else the other side gets `lost`."""
        without = self.say("left-with" if lost == self.right.card else "goes-over", key=lost)
        fates = {"kept": self.right.fate(self.wrong.card), "instead": self.wrong.fate(lost)}
        return self.say("keep", without=without, **fates)

    def stuck(self, key: Card) -> Statement:
        """An opponent can bring `key` home in the open trick only in the wrong line."""
        who = self.wrong.owners[key]
        use = say("wins-with" if self.wrong.wins(key) else "unloads", who=who, key=key)
        return self.say("foe-stuck", who=who, use=use, key=key, fate=self.right.fate(key))

"""The lines of a log, and those of one deal sorted by what they say."""

import re
import unicodedata
from dataclasses import dataclass, field
from typing import NamedTuple

LONGEST_LINE = 400
_MOST_LINES = 100

HEADER = re.compile(r"gespielt von (.+) am (\d[\d./-]*+)(?: mit version.*)?\.?", re.I)
DEALER = re.compile(r'geber ?:[^"]*', re.I)
HAND = re.compile(r'(.+) hat ?:([^"]*)', re.I)
TRICK = re.compile(r'(.+) spielt aus ?:([^"]*)', re.I)
_SCORE_HEAD = re.compile(r"spiel preis\b", re.I)
_SCORE_ROW = re.compile(r"(\d{1,9}) [-+\d.,\s]+")
_WHOLE_NUMBER = re.compile(r"[-+]?\d{1,9}")


def tidy(line: str) -> str:
    """Without the spaces that line up the columns."""
    return " ".join(unicodedata.normalize("NFC", line).split())


class Said(NamedTuple):
    line: int
    text: str
    player: str = ""


@dataclass
class DealLines:
    start: int
    hands: list[Said] = field(default_factory=list)
    talk: list[Said] = field(default_factory=list)
    """Whatever else stands before the first trick."""
    tricks: list[Said] = field(default_factory=list)
    rest: list[Said] = field(default_factory=list)
    """Whatever else stands after it."""
    number: int | None = None
    """In the score table, which ends the deal."""
    pot: int | None = None
    """After the deal: that table's last column."""
    pot_before: int | None = None
    is_overlong: bool = False
    _in_scores: bool = False
    _lists_pot: bool = False

    @property
    def outcome(self) -> str:
        """The result and the price. The program wraps them at any word."""
        return " ".join(said.text for said in self.rest or self.talk)

    def has_room_for_a_hand(self) -> bool:
        return not (self.tricks or self._in_scores)

    def add(self, number: int, line: str) -> None:
        if _SCORE_HEAD.match(line) and not TRICK.fullmatch(line) and not HAND.fullmatch(line):
            self._in_scores, self._lists_pot = True, line.casefold().endswith(" stock")
        elif self._in_scores and (row := _SCORE_ROW.fullmatch(line)):
            self.number = int(row[1])
            last = line.rpartition(" ")[2]
            self.pot = int(last) if self._lists_pot and _WHOLE_NUMBER.fullmatch(last) else None
        elif sum(map(len, (self.hands, self.talk, self.tricks, self.rest))) >= _MOST_LINES:
            self.is_overlong = True
        elif trick := TRICK.fullmatch(line):
            self.tricks.append(Said(number, trick[2], trick[1]))
        elif hand := HAND.fullmatch(line):
            self.hands.append(Said(number, hand[2], hand[1]))
        else:
            (self.rest if self.tricks else self.talk).append(Said(number, line))

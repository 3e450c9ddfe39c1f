"""What a learner's games add up to. Nothing here searches or replays a deal."""

import re
from collections import Counter, defaultdict
from datetime import UTC, datetime
from fractions import Fraction
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

from schafkopf.knowledge import odds
from schafkopf.rules.contracts import Level, UnknownContractError, parse_contract
from schafkopf_tutor.store.reviews import Reviews

MOST_POINTS = 30
_PACK = re.compile(r"([0-9]{1,2})/([0-9]{1,2})/([0-9]{1,2})")
_SUSPICIOUS = 3
"""Standard errors. Whoever looks every evening would soon cross two by chance."""


class Stretch(NamedTuple):
    """Some deals in a row, numbered from 1."""

    first: int
    last: int
    until: datetime
    loss: float
    """For each decision, as a share of the stake."""


class Record(NamedTuple):
    game: Level
    role: str
    won: int
    lost: int


class Dealt(NamedTuple):
    """How many trumps the hands from one pack had."""

    counts: tuple[int, ...]
    chances: odds.Distribution
    deck: int
    hand: int

    @property
    def hands(self) -> int:
        return sum(self.counts)

    @property
    def mean(self) -> Fraction:
        return Fraction(sum(held * count for held, count in enumerate(self.counts)), self.hands)

    @property
    def expected(self) -> Fraction:
        return odds.mean(self.chances)

    @property
    def is_ordinary(self) -> bool:
        spread = sum(p * (held - self.expected) ** 2 for held, p in enumerate(self.chances))
        return abs(self.mean - self.expected) <= _SUSPICIOUS * sqrt(spread / self.hands)


def cuts(count: int) -> list[int]:
    """From 0 to `count` by ones; for many, in at most `MOST_POINTS` nearly equal steps."""
    steps = ceil(count / ceil(count / MOST_POINTS)) if count else 0
    return [number * count // steps for number in range(steps + 1)] if steps else []


def stretches(reviews: Reviews, manner: str) -> list[Stretch]:
    graded, found = reviews.losses(manner), []
    for start, stop in pairwise(cuts(len(graded))):
        times, decisions, losses = zip(*graded[start:stop], strict=True)
        until = times[-1].replace(tzinfo=UTC)
        found.append(Stretch(start + 1, stop, until, sum(losses) / sum(decisions)))
    return found


def level_of(code: str) -> Level | None:
    """Summaries also arrive in files, so they are not trusted to name a game."""
    try:
        return parse_contract(code).level
    except UnknownContractError:
        return None


def records(reviews: Reviews, manner: str) -> list[Record]:
    """By game and role, the commonest first."""
    grouped: defaultdict[tuple[Level, str], Counter[bool]] = defaultdict(Counter)
    for it in reviews.results(manner):
        if level := level_of(it.contract):
            grouped[level, it.role].update({True: it.won, False: it.lost})
    found = (Record(*key, counts[True], counts[False]) for key, counts in grouped.items())
    return sorted(found, key=lambda it: -(it.won + it.lost))


def dealt_trumps(reviews: Reviews) -> list[Dealt]:
    """For each pack, the most used first."""
    held: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for it in reviews.hands():
        held[it.pack][it.trumps] = it.number
    found = []
    for pack, counts in held.items():
        sizes = _PACK.fullmatch(pack)
        trumps, deck, hand = map(int, sizes.groups()) if sizes else (0, 0, 0)
        if max(counts) <= min(trumps, hand) and max(trumps, hand) < deck:
            chances = odds.drawing(trumps, deck, hand)
            found.append(
                Dealt(tuple(counts[it] for it in range(len(chances))), chances, deck, hand)
            )
    return sorted(found, key=lambda it: -it.hands)

"""What a learner's games and answers add up to. Nothing here searches or replays a deal."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import date, datetime
from fractions import Fraction
from itertools import pairwise
from math import ceil, sqrt
from typing import NamedTuple

from schafkopf.knowledge import odds
from schafkopf.rules.contracts import Level, UnknownContractError, parse_contract
from schafkopf_tutor.course import skills
from schafkopf_tutor.course.lesson import Lesson
from schafkopf_tutor.course.standing import LESSON_SOURCE
from schafkopf_tutor.progress.progress import Progress
from schafkopf_tutor.progress.reviews import Summary

MOST_POINTS = 30
_PACK = re.compile(r"([0-9]{1,2})/([0-9]{1,2})/([0-9]{1,2})")
_SCORES = {"again": 0.0, "hard": 2 / 3}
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


class Mastery(NamedTuple):
    lesson: Lesson
    share: float
    is_due: bool


def cuts(count: int) -> list[int]:
    """From 0 to `count` by ones; for many, in at most `MOST_POINTS` nearly equal steps."""
    steps = ceil(count / ceil(count / MOST_POINTS)) if count else 0
    return [number * count // steps for number in range(steps + 1)] if steps else []


def stretches(summaries: Iterable[Summary]) -> list[Stretch]:
    graded, found = [it for it in summaries if it.decisions], []
    for start, stop in pairwise(cuts(len(graded))):
        group = graded[start:stop]
        loss = sum(it.loss for it in group) / sum(it.decisions for it in group)
        found.append(Stretch(start + 1, stop, group[-1].at, loss))
    return found


def level_of(code: str) -> Level | None:
    """Summaries also arrive in files, so they are not trusted to name a game."""
    try:
        return parse_contract(code).level
    except UnknownContractError:
        return None


def records(summaries: Iterable[Summary]) -> list[Record]:
    """By game and role, the commonest first."""
    tally = Counter(
        (it.contract, it.role, it.payout > 0) for it in summaries if it.contract and it.payout
    )
    grouped: defaultdict[tuple[Level, str], Counter[bool]] = defaultdict(Counter)
    for (code, role, is_won), count in tally.items():
        if level := level_of(code):
            grouped[level, role][is_won] += count
    found = (Record(*key, counts[True], counts[False]) for key, counts in grouped.items())
    return sorted(found, key=lambda it: -(it.won + it.lost))


def dealt_trumps(summaries: Iterable[Summary]) -> list[Dealt]:
    """For each pack, the most used first."""
    held: defaultdict[str, Counter[int]] = defaultdict(Counter)
    for it in summaries:
        if it.trumps is not None:
            held[it.pack][it.trumps] += 1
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


def masteries(progress: Progress, today: date) -> list[Mastery]:
    """The weakest first."""
    firsts: defaultdict[str, dict[str, bool]] = defaultdict(dict)
    for it in progress.attempts(LESSON_SOURCE):
        firsts[it.item].setdefault(it.cell, it.correct and not it.hints)
    later = defaultdict(list)
    for it in progress.attempts(skills.SOURCE):
        later[it.item].append(_SCORES.get(it.answer, 1.0))
    found = []
    for skill in skills.scheduled_skills(progress):
        answers = firsts[skill.lesson.id].values()
        scores = [sum(answers) / len(answers)] if answers else []
        share = _fading_mean(scores + later[skill.lesson.id])
        found.append(Mastery(skill.lesson, share, skill.slipped or skill.due <= today))
    return sorted(found, key=lambda it: it.share)


def _fading_mean(scores: Sequence[float]) -> float:
    """Each score moves it a third of the way."""
    mean = scores[0]
    for score in scores[1:]:
        mean += (score - mean) / 3
    return mean

"""Appending weeks to a schedule. The days that it has stay as they are."""

import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from pathlib import Path
from typing import get_args

from schafkopf.records.plain_text import decode
from schafkopf_tutor.learning.puzzles.difficulty import Difficulty, difficulty_of
from schafkopf_tutor.learning.puzzles.index import Entry
from schafkopf_tutor.learning.puzzles.schedule import DIFFICULTY_BY_WEEKDAY, WEEK, Schedule

_SPARE_SHARE = 0.05
_HEAD = (
    "# Append whole weeks at the end. Never change or remove a line: docs/teachers/puzzles.md.\n"
)


def extend(
    file: Path, schedule: Schedule | None, entries: Iterable[Entry], first: date, weeks: int
) -> int:
    """Add up to `weeks` of puzzles that it does not have yet, and return how many were added.

    Without a `schedule`, `file` is begun in the week of `first`, and named for its game.
    """
    used = schedule.used if schedule else set()
    pools: dict[Difficulty, list[Entry]] = {level: [] for level in get_args(Difficulty)}
    for entry in sorted(entries, key=lambda it: zlib.crc32(it.id.encode())):
        if entry.id not in used:
            pools[difficulty_of(entry.rating)].append(entry)
    if schedule:
        text = decode(file.read_bytes()).rstrip("\n") + "\n"
        first = max(schedule.days) + timedelta(1)
    else:
        text, first = _opening(file.stem, pools), first - timedelta(first.weekday())
    needs = Counter(DIFFICULTY_BY_WEEKDAY)
    weeks = min(weeks, *(len(pools[level]) // count for level, count in needs.items()))
    if weeks:
        text += "".join(_lines(pools, first, weeks * WEEK))
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8", newline="\n")
    return weeks


def _opening(game: str, pools: dict[Difficulty, list[Entry]]) -> str:
    text = f"{_HEAD}version: 1\nid: {game}\nspares:\n"
    for level, pool in pools.items():
        spares = [pool.pop().id for _ in range(int(len(pool) * _SPARE_SHARE))]
        text += f"  {level}: [{', '.join(spares)}]\n"
    return f"{text}days:"


def _lines(pools: dict[Difficulty, list[Entry]], first: date, count: int) -> Iterator[str]:
    """Each day takes the kind and the theme that the last few days have had least."""
    chosen: list[Entry] = []

    def staleness(entry: Entry) -> tuple[int, int]:
        kinds = sum(age * (it.kind == entry.kind) for age, it in enumerate(chosen[-2:], start=1))
        return kinds, sum(it.themes[0] == entry.themes[0] for it in chosen[-WEEK:])

    for number in range(count):
        day = first + timedelta(number)
        pool = pools[DIFFICULTY_BY_WEEKDAY[day.weekday()]]
        chosen.append(min(pool, key=staleness))
        pool.remove(chosen[-1])
        gap = "\n" if number % WEEK == 0 else ""
        yield f"{gap}  {day}: {chosen[-1].id}\n"

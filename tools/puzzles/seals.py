"""What has been published: each puzzle's question and answer, and each day's puzzle."""

import csv
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from tools.manifest import digest

Seals = dict[str, str]
"""A digest by the id of a puzzle, and the id of a puzzle by game and day."""
_WORDING = ("traps", "nudge")
_WITHOUT_SEATS = ("trumps", "highest-trump", "order")
"""These kinds show no table, so their `declarer` only repeats the story."""


def seal_of(data: Mapping[str, Any]) -> str:
    """Texts and the figures of a proof may improve. The question and its right answers may not."""
    question = {key: it for key, it in data["question"].items() if key not in _WORDING}
    if question["ask"] in _WITHOUT_SEATS:
        question.pop("declarer", None)
    right = sorted(question.pop("proof", {}).get("good", ()))
    return digest([question, right])


def seals_of(files: list[Mapping[str, Any]]) -> Seals:
    """Of these puzzles and schedules."""
    seals = {it["id"]: seal_of(it) for it in files if "question" in it}
    for schedule in (it for it in files if "days" in it):
        seals |= {f"{schedule['id']} {day}": id for day, id in schedule["days"].items()}
        successors = schedule.get("successors", {}).items()
        seals |= {f"{schedule['id']} after {old}": new for old, new in successors}
    return seals


def broken(published: Seals, present: Seals) -> Iterator[str]:
    for name, seal in published.items():
        if present.get(name) != seal:
            fate = "has changed" if name in present else "is gone"
            yield f"{name} was published and {fate}: restore it with git"


def read_seals(file: Path) -> Seals:
    return dict(csv.reader(file.read_text("utf-8").splitlines()))


def write_seals(file: Path, seals: Seals) -> None:
    with file.open("w", encoding="utf-8", newline="") as lines:
        csv.writer(lines, lineterminator="\n").writerows(sorted(seals.items()))

"""Proving one mined puzzle again. Its question and its right answers stay as they are."""

from datetime import date
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.puzzles.kinds.hidden import Hidden
from schafkopf_tutor.learning.puzzles.kinds.proved import ProvedQuestion, as_written
from schafkopf_tutor.learning.puzzles.miner.files import dumped
from schafkopf_tutor.learning.puzzles.miner.finds import tried
from schafkopf_tutor.shared.i18n import CATALOGUE


class Renewal(NamedTuple):
    text: str
    """Of its file."""
    flaw: str = ""
    """Why it can be offered no longer."""


def parse(text: str) -> dict[str, Any]:
    """Without the checks of loading a puzzle, which take a hundred times as long."""
    return yaml.load(text, yaml.CSafeLoader)


def renewed(seed: int, file: Path) -> Renewal:
    text = file.read_text("utf-8")
    data = parse(text)
    question: ProvedQuestion | None = tried(data["question"])
    if question is None:
        return Renewal(text, "its question does not load")
    if isinstance(question, Hidden) and question.proof:
        proof, flaw = question.confirmed(list(question.proof.good), seed)
        if flaw:
            return Renewal(text, Wording(catalogue=CATALOGUE).say(flaw))
    elif (proof := question.fresh_proof()) is None:
        return Renewal(text, "its answer cannot be proved")
    data["question"]["proof"] = as_written(proof, question.table.pattern)
    return Renewal(dumped(data))


def withdrawn(text: str, today: date) -> str:
    return text.replace("\nquestion:", f"\nwithdrawn: true\nwithdrawn_on: {today}\nquestion:", 1)

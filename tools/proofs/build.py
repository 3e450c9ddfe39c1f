"""Renews the ``proof`` lines of the lessons, as far as each lesson's text stays true."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.course.check import proved_in
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.exercises.decision import Proved
from schafkopf_tutor.learning.exercises.proof import Proof
from schafkopf_tutor.shared.content.files import read_files, shipped, yaml_files
from schafkopf_tutor.shared.i18n import CATALOGUE
from tools.jobs import shared_map
from tools.manifest import Manifest

FOLDER = shipped("lessons")
SAMPLE = 3
"""Lessons whose first proof `faults` makes again."""
_PROOF = re.compile(r"\bproof: \{good: .*\}$", re.MULTILINE)


class Renewal(NamedTuple):
    text: str
    """Of the lesson's file."""
    troubles: list[str]
    """What its author has to look at."""


def faults(manifest: Manifest) -> Iterator[str]:
    files = _files()
    for file in files[:: len(files) // SAMPLE + 1]:
        question = _questions(file)[0]
        if _fresh(question) != question.proof:
            yield f"a new search gives another proof in {file.name}"


def rebuild(manifest: Manifest, everything: bool) -> None:
    files = _files()
    with shared_map() as mapper:
        for file, (text, troubles) in zip(files, mapper(renewed, files), strict=True):
            file.write_text(text, "utf-8", newline="\n")
            print(f"{file.name}: {len(troubles)} proofs need its author", *troubles, sep="\n  ")


def renewed(file: Path) -> Renewal:
    text, troubles = file.read_text("utf-8"), []
    lines = []
    for found, question in zip(_PROOF.finditer(text), _questions(file), strict=True):
        proof, trouble = _renew(question)
        lines.append(proof.line)
        if trouble:
            troubles.append(f"line {len(text[: found.end()].splitlines())}: {trouble}")
    return Renewal(_PROOF.sub(lambda _: lines.pop(0), text), troubles)


def _renew(question: Proved) -> tuple[Proof, str]:
    """The old proof stays if the text around it would become false."""
    assert question.proof is not None
    old, new = question.proof, _fresh(question)
    if new is None:
        return old, _said(Statement("proof.undecided"))
    if new.best != old.best:
        return old, f"the coach recommends another answer. {new.line}"
    if old.poor and not new.poor:
        return old, f"no answer is wrong any more. {new.line}"
    flaw = next(question.contradictions(new), None) or question.flaw(new)
    if flaw is None and (accepted := [code for code in old.poor if new.accepts(code)]):
        return new, f"{', '.join(accepted)} is right now. Does the text call it wrong?"
    return new, _said(flaw) if flaw else ""


def _fresh(question: Proved) -> Proof | None:
    """Among equals, the answer that the lesson speaks of stays first."""
    old, new = question.proof, question.study()
    if old is None or new is None:
        return new
    good = dict(sorted(new.good.items(), key=lambda item: item[0] != old.best))
    return new.model_copy(update={"good": good, "reasoned": old.reasoned})


def _said(statement: Statement) -> str:
    return Wording(catalogue=CATALOGUE).say(statement)


def _files() -> list[Path]:
    return [file for file in yaml_files(FOLDER) if _PROOF.search(file.read_text("utf-8"))]


def _questions(file: Path) -> list[Proved]:
    """Those with a proof, in the order of the file."""
    (lesson,) = read_files([file], Lesson).loaded
    return [question for cell in lesson.content.cells for question in proved_in(cell)]

"""Keeps ``scenarios/mined`` sound and well stocked, without changing what has been published."""

from collections.abc import Iterator
from datetime import date, datetime
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from schafkopf.coach.workers import SharedMap
from schafkopf_tutor.learning.puzzles.index import MINED_FOLDER, Entry, read_index, write_index
from schafkopf_tutor.shared.content.files import shipped, yaml_files
from tools.jobs import shared_map
from tools.manifest import Manifest, Puzzles
from tools.puzzles.renewal import parse, renewed, withdrawn
from tools.puzzles.seals import Seals, broken, read_seals, seals_of, write_seals
from tools.puzzles.stock import name_successors, restock, shortfalls

FOLDER = shipped("scenarios")
SEALS = Path(__file__).with_name("published.csv")
SAMPLE = {"deduce": 6, "open": 4, "hidden": 2}
"""Puzzles that `faults` proves again. A puzzle on the rules has no proof."""
_REPORT_EVERY = 50


def faults(manifest: Manifest) -> Iterator[str]:
    published, present = read_seals(SEALS), seals_of(_files())
    yield from broken(published, present)
    if new := _public(present).keys() - published.keys():
        yield f"{len(new)} puzzles or days are not in {SEALS.name}, such as {min(new)}"
    for stock, missing in shortfalls(manifest.puzzles, FOLDER):
        yield f"{missing} puzzles are missing of {stock}"
    yield from _drift(manifest.puzzles)


def rebuild(manifest: Manifest, everything: bool) -> None:
    """All proofs are renewed if a sample shows that they have drifted. Then the gaps are filled."""
    plan, today = manifest.puzzles, datetime.now().astimezone().date()
    _index()
    with shared_map() as mapper:
        if everything or any(_drift(plan)):
            _renew(plan, today, mapper)
        restock(plan, FOLDER, mapper)
    name_successors(FOLDER)
    write_seals(SEALS, _public(seals_of(_files())) | read_seals(SEALS))


def _renew(plan: Puzzles, today: date, mapper: SharedMap) -> None:
    files = [file for kind in SAMPLE for file in _offered(kind)]
    results = zip(files, mapper(partial(renewed, plan.seed), files), strict=True)
    try:
        for number, (file, (text, flaw)) in enumerate(results, start=1):
            if flaw:
                print(f"{file.stem} is withdrawn: {flaw}", flush=True)
            file.write_text(withdrawn(text, today) if flaw else text, "utf-8", newline="\n")
            if number % _REPORT_EVERY == 0 or number == len(files):
                print(f"{number} of {len(files)} proofs are renewed", flush=True)
    finally:
        _index()


def _drift(plan: Puzzles) -> Iterator[str]:
    for kind, size in SAMPLE.items():
        # A whole deal takes seconds to solve.
        pool = [it for it in _offered(kind) if "among:" not in it.read_text("utf-8")]
        for file in Random(kind).sample(pool, min(size, len(pool))):
            text, flaw = renewed(plan.seed, file)
            if flaw or text != file.read_text("utf-8"):
                yield f"a new search gives another proof for {file.relative_to(FOLDER)}"


def _offered(kind: str) -> list[Path]:
    folder = FOLDER / MINED_FOLDER
    entries = (it for it in read_index(folder).values() if it.kind == kind and not it.withdrawn_on)
    return [file for entry in entries if (file := entry.file(folder)).exists()]


def _index() -> None:
    folder = FOLDER / MINED_FOLDER
    files = (parse(file.read_text("utf-8")) for file in yaml_files(folder))
    write_index(
        folder,
        (
            Entry(it["id"], it["game"], it["kind"], it["rating"], tuple(it["themes"]), day)
            for it in files
            if (day := it.get("withdrawn_on")) or not it.get("withdrawn")
        ),
    )


def _public(seals: Seals) -> Seals:
    """A written puzzle may still change until it has a day."""
    days = {name: id for name, id in seals.items() if " " in name}
    ids = {*days.values(), *(file.stem for file in yaml_files(FOLDER / MINED_FOLDER))}
    return days | {id: seal for id, seal in seals.items() if id in ids}


def _files() -> list[dict[str, Any]]:
    return [parse(file.read_text("utf-8")) for file in yaml_files(FOLDER)]

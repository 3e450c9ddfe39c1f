"""Keeps ``scenarios/mined`` as the miner gives it, as far as no published puzzle changes."""

import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from random import Random
from typing import Any

from schafkopf_tutor.learning.puzzles.index import MINED_FOLDER, Entry, write_index
from schafkopf_tutor.shared.content.files import shipped, yaml_files
from tools.manifest import Manifest
from tools.puzzles.seals import Seals, broken, read_seals, seal_of, seals_of, write_seals
from tools.puzzles.sources import (
    Source,
    candidates,
    parse,
    read_sources,
    regenerate,
    trace,
    write_sources,
)

FOLDER = shipped("scenarios")
SOURCES, SEALS = (Path(__file__).with_name(name) for name in ("sources.csv", "published.csv"))
SAMPLE = {"rule": 8, "deduce": 6, "open": 4, "hidden": 2}
"""Puzzles that `faults` digs out again."""


def faults(manifest: Manifest) -> Iterator[str]:
    files, sources, published = _files(), read_sources(SOURCES), read_seals(SEALS)
    present = seals_of(files)
    yield from broken(published, present)
    if new := _public(present).keys() - published.keys():
        yield f"{len(new)} puzzles or days are not in {SEALS.name}, such as {min(new)}"
    yield from (f"{id} is not in {SOURCES.name}" for id in _mined() if id not in sources)
    yield from _drift(sources)


def rebuild(manifest: Manifest, everything: bool) -> None:
    """New and missing files are dug out; all of them if a sample shows that they have drifted."""
    sources, published, mined = read_sources(SOURCES), read_seals(SEALS), _mined()
    everything = everything or any(_drift(sources))
    due = [it for it in sources.values() if everything or it.id not in mined]
    for id in sorted(mined.keys() - sources.keys()):
        data = parse(mined[id].read_text("utf-8"))
        if (source := trace(_entry(data), data, manifest.puzzles.seeds)) is None:
            sys.exit(f"No seed in the manifest deals {id}. Add the one that it was mined with.")
        published.setdefault(id, seal_of(data))
        due.append(source)
    for source in due:
        sources[source.id] = _renew(source, published[source.id])
    write_sources(SOURCES, sources.values())
    files = _files()
    offered = (it for it in files if it["id"] in sources and not it.get("withdrawn"))
    write_index(FOLDER / MINED_FOLDER, map(_entry, offered))
    write_seals(SEALS, _public(seals_of(files)) | published)
    kept = sum(not it.motif for it in sources.values())
    print(f"{len(sources) - kept} puzzles follow from their seeds; {kept} are kept as published")


def _renew(source: Source, seal: str) -> Source:
    """Write its file if the miner gives the puzzle that was published. Else the file stays."""
    file = _file(source)
    before = parse(file.read_text("utf-8")) if file.exists() else {}

    def is_same(text: str | None) -> bool:
        data = parse(text) if text else None
        return bool(data) and seal_of(data) == seal and _labels(before or data) == _labels(data)

    if not (source.motif and is_same(text := regenerate(source))):
        same = (it for it in candidates(source) if is_same(it[1]))
        source, text = next(same, (source._replace(motif="", rank=0), None))
    if text:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, "utf-8", newline="\n")
    return source


def _labels(data: Mapping[str, Any]) -> object:
    """All but the proof, so that a change by hand, such as ``withdrawn``, is never written over."""
    return {**data, "question": {**data["question"], "proof": None}}


def _drift(sources: Mapping[str, Source]) -> Iterator[str]:
    for kind, size in SAMPLE.items():
        # A whole deal takes seconds to solve.
        pool = [it for it in sources.values() if it.kind == kind and it.motif]
        pool = [it for it in pool if it.cards or kind != "hidden"]
        for source in Random(kind).sample(pool, min(size, len(pool))):
            file = _file(source)
            if file.exists() and regenerate(source) != file.read_text("utf-8"):
                yield f"its game gives another file than {file.relative_to(FOLDER)}"


def _public(seals: Seals) -> Seals:
    """A written puzzle may still change until it has a day."""
    days = {name: id for name, id in seals.items() if " " in name}
    ids = {*days.values(), *_mined()}
    return days | {id: seal for id, seal in seals.items() if id in ids}


def _files() -> list[dict[str, Any]]:
    return [parse(file.read_text("utf-8")) for file in yaml_files(FOLDER)]


def _mined() -> dict[str, Path]:
    return {file.stem: file for file in (FOLDER / MINED_FOLDER).rglob("*.yaml")}


def _file(source: Source) -> Path:
    return Entry(*source[:3], source.rating, ()).file(FOLDER / MINED_FOLDER)


def _entry(data: Mapping[str, Any]) -> Entry:
    return Entry(data["id"], data["game"], data["kind"], data["rating"], tuple(data["themes"]))

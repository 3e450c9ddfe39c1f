"""Keeps ``bank.jsonl`` as its search gives it. A section is one theme at one table."""

import json
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from schafkopf_tutor.learning.exercises.bank import BANK_FILE, BANK_VERSION
from schafkopf_tutor.learning.exercises.kinds import parse_question
from tools.bank.house_rules import holds, trials
from tools.bank.search import Found, search
from tools.jobs import shared_map
from tools.manifest import Bank, BankTable, Manifest, Theme, digest

FILE = Path(str(BANK_FILE))
SAMPLE = 4
"""Decisions that `faults` finds and proves again."""

Line = dict[str, Any]


class Section(NamedTuple):
    table: BankTable
    theme: Theme

    def __str__(self) -> str:
        table, theme = self
        parts = theme.ask, theme.about, "at", table.rules, *map(str, table.options.values())
        return " ".join(filter(None, parts))


def faults(manifest: Manifest) -> Iterator[str]:
    sections, lines = _sections(manifest.bank), _read()
    built = {line["section"] for line in lines}
    yield from (f"{it} has no decisions" for name, it in sections.items() if name not in built)
    if built - sections.keys():
        yield "it holds decisions that the manifest does not ask for"
    untried = set()
    for name, (table, _) in sections.items():
        due = trials(table.rules, table.options).keys()
        untried.update(*(due ^ _tried(line) for line in lines if line["section"] == name))
    if untried:
        yield f"these house rules are new or gone: {', '.join(sorted(untried))}"
    yield from _drift(sections, lines)


def rebuild(manifest: Manifest, everything: bool) -> None:
    """Only new sections and house rules, and the sections whose first decision has drifted."""
    bank, sections, before = manifest.bank, _sections(manifest.bank), _read()
    built = {name: [line for line in before if line["section"] == name] for name in sections}
    tasks = [(name, it, [] if everything else built[name]) for name, it in sections.items()]
    with shared_map() as mapper:
        for name, lines in zip(sections, mapper(partial(_build, bank), tasks), strict=True):
            if lines != built[name]:
                size = sections[name].table.size
                print(f"{sections[name]}: {len(lines)} of {size} decisions", flush=True)
            built[name] = lines
            text = "".join(json.dumps(line) + "\n" for each in built.values() for line in each)
            FILE.write_text(text, "utf-8", newline="\n")


def _build(bank: Bank, task: tuple[str, Section, list[Line]]) -> list[Line]:
    """One section, from the lines that it has."""
    name, (table, theme), lines = task
    if not lines or _has_drifted(Section(table, theme), lines[0]):
        wanted = dict.fromkeys(theme.maxims, table.size // len(theme.maxims))
        seeds = range(bank.first_seed, bank.first_seed + table.deals)
        lines = [_line(name, theme, found) for found in search(table, theme, seeds, wanted)]
    return [line | _house_rules(line, table) for line in lines]


def _sections(bank: Bank) -> dict[str, Section]:
    """By a name that changes with everything that the manifest says about them."""
    return {
        digest(
            [bank.first_seed, table.model_dump(exclude={"themes"}), theme.model_dump()]
        ): Section(table, theme)
        for table in bank.tables
        for group in table.themes
        for theme in bank.themes[group]
    }


def _read() -> list[Line]:
    return list(map(json.loads, FILE.read_text("utf-8").splitlines())) if FILE.exists() else []


def _line(section: str, theme: Theme, found: Found) -> Line:
    source = {"section": section, "seed": found.seed, "maxim": found.maxim}
    return {
        "version": BANK_VERSION,
        **source,
        "about": theme.about,
        "question": found.question,
        "also": [],
        "not": [],
    }


def _tried(line: Line) -> set[str]:
    return {*line["also"], *line["not"]}


def _house_rules(line: Line, table: BankTable) -> Line:
    """Tries those that it has not met yet. Its proof holds under those in ``also``."""
    due, tried = trials(table.rules, table.options), _tried(line)
    held = due.keys() & line["also"]
    if new := due.keys() - tried:
        question = parse_question(line["question"])
        held |= {name for name in new if all(holds(question, it) for it in due[name])}
    return {"also": sorted(held), "not": sorted(due.keys() - held)}


def _drift(sections: dict[str, Section], lines: Sequence[Line]) -> Iterator[str]:
    firsts = {line["section"]: line for line in reversed(lines) if line["section"] in sections}
    for name, line in list(firsts.items())[:: len(firsts) // SAMPLE + 1]:
        if _has_drifted(sections[name], line):
            yield f"the game with seed {line['seed']} gives another decision for {sections[name]}"


def _has_drifted(section: Section, line: Line) -> bool:
    again = search(*section, [line["seed"]], {line["maxim"]: 1})
    return [digest(found.question) for found in again] != [digest(line["question"])]

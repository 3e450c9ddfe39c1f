"""Keeps ``bank.jsonl`` as its search gives it. A section is one theme at one table."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from schafkopf_tutor.learning.exercises.bank import BANK_FILE, BANK_VERSION
from schafkopf_tutor.learning.exercises.kinds import parse_question
from tools.bank.house_rules import holds, trials
from tools.bank.search import Found, search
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
    """Only new sections and house rules, unless a sample shows that the rest has drifted."""
    bank, sections = manifest.bank, _sections(manifest.bank)
    lines = [line for line in _read() if line["section"] in sections]
    if everything or any(_drift(sections, lines)):
        lines = []
    built = {line["section"] for line in lines}
    for table in bank.tables:
        names = {
            it.theme: name
            for name, it in sections.items()
            if it.table == table and name not in built
        }
        wanted = {(it, maxim): table.size // len(it.maxims) for it in names for maxim in it.maxims}
        seeds = range(bank.first_seed, bank.first_seed + table.deals)
        lines += (_line(names[found.theme], found) for found in search(table, seeds, wanted))
        for name in names.values():
            count = sum(line["section"] == name for line in lines)
            print(f"{sections[name]}: {count} of {table.size} decisions", flush=True)
    for line in lines:
        _try_house_rules(line, sections[line["section"]].table)
    order = list(sections)
    lines.sort(key=lambda line: order.index(line["section"]))
    FILE.write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8", newline="\n")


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


def _line(section: str, found: Found) -> Line:
    source = {"section": section, "seed": found.seed, "maxim": found.maxim}
    return {
        "version": BANK_VERSION,
        **source,
        "about": found.theme.about,
        "question": found.question,
        "also": [],
        "not": [],
    }


def _tried(line: Line) -> set[str]:
    return {*line["also"], *line["not"]}


def _try_house_rules(line: Line, table: BankTable) -> None:
    """Those that it has not met yet. Its proof holds under those in ``also``."""
    due, tried = trials(table.rules, table.options), _tried(line)
    held = due.keys() & line["also"]
    if new := due.keys() - tried:
        question = parse_question(line["question"])
        held |= {name for name in new if all(holds(question, it) for it in due[name])}
    line.update({"also": sorted(held), "not": sorted(due.keys() - held)})


def _drift(sections: dict[str, Section], lines: Sequence[Line]) -> Iterator[str]:
    lines = [line for line in lines if line["section"] in sections]
    for line in lines[:: len(lines) // SAMPLE + 1]:
        table, theme = section = sections[line["section"]]
        again = search(table, [line["seed"]], {(theme, line["maxim"]): 1})
        if [digest(found.question) for found in again] != [digest(line["question"])]:
            yield f"the game with seed {line['seed']} gives another decision for {section}"

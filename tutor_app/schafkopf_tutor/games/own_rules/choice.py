"""The tables on offer to one learner, and which of them he chose last."""

from contextlib import suppress
from typing import NamedTuple

from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.store.names import MAX_NAME
from schafkopf_tutor.store.progress import Progress

_BOOKMARK = "table/chosen"


class ChosenTable(NamedTuple):
    name: str
    """The own table's name; empty for a preset."""
    rules: Rules

    @property
    def id(self) -> str:
        return f"own/{self.name}" if self.name else f"preset/{self.rules.preset}"


def all_tables(progress: Progress) -> dict[str, ChosenTable]:
    """By id: the presets, the default first, and then the learner's own."""
    tables = [ChosenTable("", load_rules(preset)) for preset in PRESETS]
    for own in progress.own_tables():
        # One saved by a newer version may have options that this one cannot play.
        with suppress(RuleError):
            tables.append(ChosenTable(own.name, load_rules(own.preset, own.options)))
    return {table.id: table for table in tables}


def place_for(progress: Progress, sent: ChosenTable) -> ChosenTable:
    """Someone else's table as it would be kept: with a number, if its name has other rules here."""
    taken = {own.name.casefold() for own in progress.own_tables()}
    playable = {it.name.casefold(): it for it in all_tables(progress).values()}
    name, number = sent.name, 1
    while name.casefold() in taken:
        if (own := playable.get(name.casefold())) and own.rules == sent.rules:
            return own
        number += 1
        suffix = f" ({number})"
        name = sent.name[: MAX_NAME - len(suffix)].rstrip() + suffix
    return sent._replace(name=name)


def changed_table(progress: Progress, played: ChosenTable) -> ChosenTable | None:
    """The table that a learner may take `played` for, if it has other rules by now."""
    edited = all_tables(progress).get(played.id) if played.name else None
    tables = (edited, last_choice(progress))
    return next((table for table in tables if table and table.rules != played.rules), None)


def last_choice(progress: Progress) -> ChosenTable:
    """The default preset, if nothing was chosen yet or the chosen table is gone."""
    tables, chosen = all_tables(progress), progress.bookmark(_BOOKMARK) or {}
    return tables.get(chosen.get("id", "")) or next(iter(tables.values()))


def remember_choice(progress: Progress, table: ChosenTable) -> None:
    progress.set_bookmark(_BOOKMARK, {"version": 1, "id": table.id})

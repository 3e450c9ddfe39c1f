"""The tables on offer to one learner, and which of them he chose last."""

from contextlib import suppress
from typing import NamedTuple

from schafkopf.rules.presets import PRESETS, load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.progress.progress import Progress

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


def namesake(progress: Progress, name: str) -> ChosenTable | None:
    """The own table that has this name, in capitals or not."""
    own = (table for table in all_tables(progress).values() if table.name)
    return next((table for table in own if table.name.casefold() == name.casefold()), None)


def last_choice(progress: Progress) -> ChosenTable:
    """The default preset, if nothing was chosen yet or the chosen table is gone."""
    tables, chosen = all_tables(progress), progress.bookmark(_BOOKMARK) or {}
    return tables.get(chosen.get("id", "")) or next(iter(tables.values()))


def remember_choice(progress: Progress, table: ChosenTable) -> None:
    progress.set_bookmark(_BOOKMARK, {"version": 1, "id": table.id})

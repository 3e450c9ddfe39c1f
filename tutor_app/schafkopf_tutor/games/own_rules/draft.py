"""A table that is being edited. It is stored after every change, so a reload loses nothing."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from schafkopf.rules.conflicts import option_conflicts
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import changed_options
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.games.own_rules.choice import ChosenTable, place_for, remember_choice
from schafkopf_tutor.shared.house_rules.fields import fields_of, rules_with, values_of
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.store.names import clean_name
from schafkopf_tutor.store.progress import OwnTable, Progress

_BOOKMARK = "table/draft"


class Draft(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    preset: str
    values: dict[str, Any]
    typed: dict[str, str] = {}
    """What stands in the number fields that cannot be read. `values` has their last good number."""
    name: str = ""
    replaces: str = ""
    """The own table that is being edited; empty for a new one."""

    @staticmethod
    def of(table: ChosenTable) -> "Draft":
        rules = table.rules
        return Draft(
            preset=rules.preset, values=values_of(rules), name=table.name, replaces=table.name
        )

    @property
    def rules(self) -> Rules:
        return rules_with(self.preset, self.values)

    @property
    def refusals(self) -> list[Statement]:
        """Why it cannot be played: numbers that cannot be read, or else options in conflict."""
        found = []
        for field in fields_of(self.rules):
            try:
                if field.path in self.typed:
                    field.read(self.typed[field.path])
            except RuleError as error:
                found.append(Statement("option.refused", option=field.label, why=error.why))
        return found or option_conflicts(self.rules.options)


def open_draft(progress: Progress) -> Draft | None:
    stored = progress.bookmark(_BOOKMARK)
    try:
        draft = Draft.model_validate(stored)
        return draft if draft.rules else None
    except ValueError:
        return None


def start_draft(progress: Progress, table: ChosenTable) -> None:
    """An unsaved form, which another tab may have open, is not replaced."""
    keep_draft(progress, open_draft(progress) or Draft.of(table))


def keep_draft(progress: Progress, draft: Draft | None) -> None:
    progress.set_bookmark(_BOOKMARK, draft.model_dump() if draft else {})


def save_draft(progress: Progress, draft: Draft) -> list[Statement]:
    """Save the table and choose it. Otherwise change nothing, and return the reasons why not."""
    if refusals := draft.refusals:
        return refusals
    try:
        name = clean_name(draft.name)
    except RefusedError as error:
        return [error.why]
    others = {own.name.casefold() for own in progress.own_tables() if own.name != draft.replaces}
    if name.casefold() in others:
        return [Statement("my-table.name-taken")]
    _store(progress, ChosenTable(name, draft.rules))
    if draft.replaces not in ("", name):
        progress.delete_table(draft.replaces)
    keep_draft(progress, None)
    return []


def adopt(progress: Progress, sent: ChosenTable) -> list[Statement]:
    """Keep someone else's table beside the own ones and choose it, or return why not."""
    if conflicts := option_conflicts(sent.rules.options):
        return conflicts
    _store(progress, place_for(progress, sent))
    return []


def _store(progress: Progress, table: ChosenTable) -> None:
    progress.save_table(OwnTable(table.name, table.rules.preset, changed_options(table.rules)))
    remember_choice(progress, table)

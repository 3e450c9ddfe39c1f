"""A table that is being edited. It is stored after every change, so a reload loses nothing."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from schafkopf.rules.conflicts import option_conflicts
from schafkopf.rules.facts import Statement
from schafkopf.rules.presets import changed_options
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.progress.names import NameRefusedError, clean_name
from schafkopf_tutor.progress.progress import OwnTable, Progress
from schafkopf_tutor.tables.choice import ChosenTable, namesake, remember_choice
from schafkopf_tutor.tables.fields import rules_with, values_of

_BOOKMARK = "table/draft"


class Draft(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    preset: str
    values: dict[str, Any]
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


def open_draft(progress: Progress) -> Draft | None:
    stored = progress.bookmark(_BOOKMARK)
    try:
        draft = Draft.model_validate(stored)
        return draft if draft.rules else None
    except ValueError:
        return None


def keep_draft(progress: Progress, draft: Draft | None) -> None:
    progress.set_bookmark(_BOOKMARK, draft.model_dump() if draft else {})


def save_draft(progress: Progress, draft: Draft) -> list[Statement]:
    """Save the table and choose it. Otherwise change nothing, and return the reasons why not."""
    rules = draft.rules
    if conflicts := option_conflicts(rules.options):
        return conflicts
    try:
        name = clean_name(draft.name)
    except NameRefusedError as error:
        return [error.why]
    others = {own.name.casefold() for own in progress.own_tables() if own.name != draft.replaces}
    if name.casefold() in others:
        return [Statement("my-table.name-taken")]
    progress.save_table(OwnTable(name, rules.preset, changed_options(rules)))
    if draft.replaces not in ("", name):
        progress.delete_table(draft.replaces)
    remember_choice(progress, ChosenTable(name, rules))
    keep_draft(progress, None)
    return []


def adopt(progress: Progress, table: ChosenTable) -> list[Statement]:
    """Save someone else's table like a draft, in the place of an own one with its name."""
    own = namesake(progress, table.name)
    draft = Draft.of(table).model_copy(update={"replaces": own.name if own else ""})
    return save_draft(progress, draft)

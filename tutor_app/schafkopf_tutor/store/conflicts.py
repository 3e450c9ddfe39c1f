"""What stands when a progress file has a bookmark or a table's name that is in use here."""

import re
from collections.abc import Callable, Mapping
from datetime import datetime
from itertools import chain, count

from schafkopf_tutor.store.archive import BookmarkRow, Json, OwnTableRow
from schafkopf_tutor.store.names import MAX_NAME


def merged_bookmark(
    here: Json | None, brought: BookmarkRow, names: Mapping[str, str]
) -> Json | None:
    """`names` says what the file's own tables are called here."""
    kind, data = brought.key.partition("/")[0], brought.data
    if kind in ("sitting", "walk"):
        # The game on the table and the place in a review: both name an id of their own database.
        return here
    if kind == "table":
        data = _renamed(data, names)
    rule = _BOOKMARK_RULES.get(kind)
    return rule(here, data) if here and rule else here or data


def name_here(table: OwnTableRow, here: list[OwnTableRow]) -> str:
    """That of the same table, or a free one. It is still known after it has got a number."""
    same = [it.name for it in here if _essence(it) == _essence(table)]
    if same:
        return table.name if table.name in same else same[0]
    taken = {it.name.casefold() for it in here}
    names = chain([table.name], (f"{_stem(table)} ({number})" for number in count(2)))
    return next(name for name in names if name.casefold() not in taken)


def _both_lessons(here: Json, brought: Json) -> Json:
    passed = {*here.get("passed", ()), *brought.get("passed", ())}
    skipped = bool(here.get("skipped") or brought.get("skipped"))
    return {**here, "passed": sorted(passed), "skipped": skipped}


def _further(*names: str) -> Callable[[Json, Json], Json]:
    """Takes the one that has more of these fields, the first deciding."""

    def advance(data: Json) -> list[int]:
        values = (data.get(name) or 0 for name in names)
        return [len(value) if isinstance(value, list) else value for value in values]

    return lambda here, brought: max(here, brought, key=advance)


def _own_entry(here: Json, brought: Json) -> Json:
    """Of a deal from memory: this profile's, unless the other only adds to it."""
    mine, theirs = ([*it.get("dealt", ()), *it.get("moves", ())] for it in (here, brought))
    return brought if len(theirs) > len(mine) and theirs[: len(mine)] == mine else here


def _both_sheets(here: Json, brought: Json) -> Json:
    """Of an evening's score: every line of either, in the order of the one that was saved last."""
    older, newer = sorted((brought, here), key=lambda it: datetime.fromisoformat(it["saved_at"]))
    lines = {line["id"]: line for line in newer["lines"]}
    for line in older["lines"]:
        lines[line["id"]] = _further("corrections")(lines.get(line["id"], line), line)
    names = max(newer["names"], older["names"], key=len)
    return {**newer, "names": names, "lines": list(lines.values())}


_BOOKMARK_RULES = {
    "lesson": _both_lessons,
    "work": _further("solved", "revealed", "moves", "wrong", "hints"),
    "drill": _further("solved", "number"),
    "exam": _further("marks"),
    "placement": _further("answers"),
    "bring": _own_entry,
    "evening": _both_sheets,
}
"""By the first part of the key. The others are choices and drafts, where this profile's stand."""


def _renamed(data: Json, names: Mapping[str, str]) -> Json:
    """The chosen table and the draft of one must not come to mean a namesake."""
    ids = {f"own/{old}": f"own/{new}" for old, new in names.items()}
    renamings = {"id": ids, "name": names, "replaces": names}
    changes = {key: new[data[key]] for key, new in renamings.items() if data.get(key) in new}
    return {**data, **changes}


def _essence(table: OwnTableRow) -> tuple[str, str, Json]:
    return _stem(table).casefold(), table.preset, table.options


def _stem(table: OwnTableRow) -> str:
    return re.sub(r" \(\d\d?\)$", "", table.name)[: MAX_NAME - len(" (99)")]

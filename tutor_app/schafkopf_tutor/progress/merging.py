"""Two archives as one. Merging what is already there changes nothing."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta
from itertools import chain, count

from schafkopf.cards import split_codes
from schafkopf_tutor.progress.archive import (
    Archive,
    AttemptRow,
    BookmarkRow,
    DealRow,
    Json,
    OwnTableRow,
    SittingRow,
)
from schafkopf_tutor.progress.names import MAX_NAME


def merge(here: Archive, brought: Archive) -> Archive:
    return Archive(
        settings={**brought.settings, **here.settings},
        attempts=_attempts(here.attempts, brought.attempts),
        bookmarks=_bookmarks(here.bookmarks, brought.bookmarks),
        own_tables=_own_tables(here.own_tables, brought.own_tables),
        sittings=_sittings(here.sittings, brought.sittings),
    )


def _attempts(here: list[AttemptRow], brought: list[AttemptRow]) -> list[AttemptRow]:
    new = list((Counter(brought) - Counter(here)).elements())
    return sorted(here + new, key=lambda attempt: attempt.at) if here and new else here or brought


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


_BOOKMARK_RULES = {
    "lesson": _both_lessons,
    "work": _further("solved", "revealed", "moves", "wrong", "hints"),
    "drill": _further("solved", "number"),
    "exam": _further("marks"),
}
"""By the first part of the key. The others are choices and drafts, where this profile's stand."""


def _bookmarks(here: list[BookmarkRow], brought: list[BookmarkRow]) -> list[BookmarkRow]:
    merged = {row.key: row.data for row in here}
    for row in brought:
        own, rule = merged.get(row.key), _BOOKMARK_RULES.get(row.key.partition("/")[0])
        merged[row.key] = rule(own, row.data) if own and rule else own or row.data
    return [BookmarkRow(key=key, data=data) for key, data in sorted(merged.items())]


def _own_tables(here: list[OwnTableRow], brought: list[OwnTableRow]) -> list[OwnTableRow]:
    """Another table of the same name gets a number, and is still known under that."""

    def essence(table: OwnTableRow) -> tuple[str, str, Json]:
        return _stem(table).casefold(), table.preset, table.options

    merged, known = {table.name.casefold(): table for table in here}, list(map(essence, here))
    for table in brought:
        if essence(table) not in known:
            names = chain([table.name], (f"{_stem(table)} ({number})" for number in count(2)))
            name = next(name for name in names if name.casefold() not in merged)
            merged[name.casefold()] = table.model_copy(update={"name": name})
    return sorted(merged.values(), key=lambda table: table.name)


def _stem(table: OwnTableRow) -> str:
    return re.sub(r" \(\d+\)$", "", table.name)[: MAX_NAME - len(" (99)")]


def _sittings(here: list[SittingRow], brought: list[SittingRow]) -> list[SittingRow]:
    """Of two states of one sitting the further one stands, and the other's own deals are kept."""
    merged: dict[tuple[datetime, str], SittingRow] = {}
    for sitting in (*here, *brought):
        waiting: SittingRow | None = sitting
        while waiting:
            held = merged.setdefault(key := _identity(waiting), waiting)
            if held is waiting:
                break
            merged[key], other = sorted((held, waiting), key=lambda it: it.advance, reverse=True)
            waiting = _branch(other, merged[key].deals)
    return sorted(merged.values(), key=lambda sitting: sitting.started_at)


def _identity(sitting: SittingRow) -> tuple[datetime, str]:
    hands = _record(sitting.deals[0]).get("hands")
    return sitting.started_at, json.dumps([sitting.plan, hands], sort_keys=True)


def _branch(sitting: SittingRow, kept: Iterable[DealRow]) -> SittingRow | None:
    """The finished deals that only this state has: a match was played on at both places.

    It is dated a moment earlier, so that it is never the one to be resumed.
    """
    records = [_record(deal) for deal in kept]
    own = [deal for deal in sitting.deals if _is_played_out(deal) and _record(deal) not in records]
    earlier = sitting.started_at - timedelta(microseconds=1)
    return sitting.model_copy(update={"deals": own, "started_at": earlier}) if own else None


def _record(deal: DealRow) -> Json:
    record: Json = deal.data.get("record", {})
    return record


def _is_played_out(deal: DealRow) -> bool:
    record = _record(deal)
    dealt = " ".join(hand or "" for hand in record.get("hands", ()))
    return len(split_codes(record.get("play", ""))) == len(split_codes(dealt))

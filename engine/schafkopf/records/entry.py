"""What a reader finds in a file: a record, or the reason why there is none."""

import datetime
from dataclasses import dataclass

from schafkopf.records.record import Record
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError, problem

RecordId = str | int | None


@dataclass(frozen=True)
class Entry:
    line: int
    """Where it starts, counted from 1."""
    id: RecordId = None
    """Also for a bad record, if that much of it could be read."""
    record: Record | None = None
    error: RuleError | None = None
    players: tuple[str, ...] = ()
    """By seat, if the file names them."""
    writer: str = ""
    """The player who saved the file."""
    date: datetime.date | None = None
    number: int | None = None
    """In its log."""
    notes: tuple[Statement, ...] = ()
    """What the file says and the record does not."""

    def record_or_raise(self) -> Record:
        if self.record is None:
            raise self.error or problem("not-a-record")
        return self.record

"""What a log says about a deal besides its record: who played, when, and how it was paid."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from schafkopf.records.entry import Entry
from schafkopf.rules.facts import Statement
from schafkopf.text.formats import short_date
from schafkopf.text.wording import Wording

LONGEST_NAME = 40


@dataclass(frozen=True)
class Source:
    players: tuple[str, ...]
    """By seat. They are users' text."""
    date: datetime.date | None = None
    number: int | None = None
    notes: tuple[Statement, ...] = ()

    @staticmethod
    def of(entry: Entry) -> "Source | None":
        """None for a deal that is not from a log."""
        players = tuple(name[:LONGEST_NAME] for name in entry.players)
        return Source(players, entry.date, entry.number, entry.notes) if players else None

    def title(self, words: Wording) -> str:
        """Such as "Deal 3 of 14 Dec 2022". Empty if the log gives neither."""
        day = short_date(self.date, words.language) if self.date else ""
        if self.number is None:
            return day
        return words("source.dated" if day else "source.numbered", number=self.number, day=day)

    def naming(self, words: Wording) -> Wording:
        """`words` with the log's players at the table."""
        return replace(words, names=self.players)

    def to_json(self) -> dict[str, Any]:
        return {
            "players": list(self.players),
            "date": self.date.isoformat() if self.date else None,
            "number": self.number,
            "notes": [note.to_json() for note in self.notes],
        }

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Source":
        return Source(
            tuple(data["players"]),
            datetime.date.fromisoformat(data["date"]) if data["date"] else None,
            data["number"],
            tuple(map(Statement.from_json, data["notes"])),
        )

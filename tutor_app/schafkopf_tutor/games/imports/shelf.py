"""The deals of a file that a learner has brought, and what was wrong with the others."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from schafkopf.records.completion import completions
from schafkopf.records.entry import Entry
from schafkopf.records.reader import read_bytes, read_text
from schafkopf.records.replay import explain, load_deal
from schafkopf.rules.contracts import Contract
from schafkopf.rules.facts import Statement
from schafkopf.rules.refusals import RuleError, problem
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.imports.source import LONGEST_NAME, Source
from schafkopf_tutor.store.archive_file import looks_like_archive

EXAMPLE = (
    "Herz-Solo von 2: GA SZ G7 GK G8 E7 HA EU GO SU H9 H7 EK E8 EZ HZ E"
    "O H8 S8 GU HK SK GZ HO SA HU S7 S9 SO E9 G9 EA"
)
MOST_FAULTS_IN_A_ROW = 1000
"""After so many, the rest of a file is not worth the wait."""


class Item(NamedTuple):
    entry: Entry
    contract: Contract | None
    declarer: int | None

    def title(self, words: Wording) -> str:
        """May hold a user's text."""
        entry = self.entry
        name = words("bring.line", line=entry.line) if entry.id is None else str(entry.id)
        if entry.number is not None and (source := Source.of(entry)):
            name = source.title(words)
        game = words.label(self.contract) if self.contract else words("bring.no-game")
        who = "" if self.declarer is None else self.player(self.declarer, words)
        return " · ".join(filter(None, (name[:LONGEST_NAME], game, who)))

    def player(self, seat: int, words: Wording) -> str:
        if self.entry.players:
            return self.entry.players[seat][:LONGEST_NAME]
        return words(f"bring.player-{seat}")


class Fault(NamedTuple):
    line: int
    why: Statement


@dataclass
class Shelf:
    items: list[Item] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    stopped_at: int | None = None


def read_shelf(given: bytes | str, on_progress: Callable[[float], object] = bool) -> Shelf:
    """A file's bytes, or pasted text. Raises `RuleError` if it cannot be read as a whole."""
    data = given.encode(errors="replace") if isinstance(given, str) else given
    if looks_like_archive(data):
        raise RuleError(Statement("bring.progress-file"))
    shelf, in_a_row = Shelf(), 0
    lines, percent = max(data.count(b"\n"), data.count(b"\r")) + 1, 0
    entries = read_text(given) if isinstance(given, str) else read_bytes(given)
    for entry in entries:
        try:
            deal = load_deal(entry.record_or_raise())
            completions(deal)
        except RuleError as error:
            shelf.faults.append(Fault(entry.line, explain(error)))
            if (in_a_row := in_a_row + 1) >= MOST_FAULTS_IN_A_ROW:
                shelf.stopped_at = entry.line
                break
        else:
            shelf.items.append(Item(entry, deal.contract, deal.declarer))
            in_a_row = 0
        if percent < (percent := min(100, 100 * entry.line // lines)):
            on_progress(percent / 100)
    if not (shelf.items or shelf.faults):
        raise problem("no-records")
    return shelf

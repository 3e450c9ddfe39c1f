"""Telling the formats apart, line by line, so that one file may hold all three."""

import re
from collections.abc import Iterator

from schafkopf.records.entry import Entry
from schafkopf.records.json_entries import json_entry
from schafkopf.records.json_spans import MAX_RECORD_LENGTH, REMARK, Splitter
from schafkopf.records.netschafkopf import Log
from schafkopf.records.one_line import holds_cards, read_one_line

_OPENS_JSON = re.compile(r'\s*+(?:\[\s*+)?(?:\{\s*+(?:"|$)|(?<=\[)$)')
_MAY_BE_FOREIGN = re.compile(r":|von\s", re.I)
"""Every line that a log claims has this, and every one-line game. It is quick to look for."""
_MOST_TITLE_LINES = 20


class Sorter:
    """Hands each line to the reader of its format, and gives the entries in the file's order."""

    def __init__(self, dialogue: bool = False) -> None:
        self._json, self._log = Splitter(dialogue), Log()
        self._prose: list[tuple[int, str]] = []
        """Lines that are a log's title if a log follows, and otherwise faults."""

    def ignores(self, line: str) -> bool:
        """Whether `feed` would make nothing of `line`. Much faster, for millions of such lines."""
        return self._json.ignores(line) and not _MAY_BE_FOREIGN.search(line)

    def feed(self, number: int, line: str) -> Iterator[Entry]:
        log, is_remark = self._log, REMARK.match(line)
        may_be_foreign = _MAY_BE_FOREIGN.search(line) and len(line) <= MAX_RECORD_LENGTH
        # In a log, a player's name may begin like a remark.
        if may_be_foreign and (log.is_open or not is_remark) and log.claims(line):
            self._prose.clear()
            yield from map(json_entry, self._json.finish())
            yield from log.feed(number, line)
        elif may_be_foreign and (game := self._one_line(number, line)):
            yield from self.finish()
            yield game
        elif log.is_in_a_deal and not _OPENS_JSON.match(line):
            yield from log.feed(number, line)
        elif self._json.is_idle and not _OPENS_JSON.match(line) and _is_prose(line):
            if not (is_remark or log.is_open):
                self._prose.append((number, line))
            if len(self._prose) > _MOST_TITLE_LINES:
                yield from self.pause()
        else:
            yield from log.finish() if _OPENS_JSON.match(line) else log.flush()
            yield from self.pause()
            yield from map(json_entry, self._json.feed(number, line))

    def pause(self) -> Iterator[Entry]:
        """The writer waits for an answer, so no log follows the lines that are held."""
        held, self._prose = self._prose, []
        for number, line in held:
            yield from map(json_entry, self._json.feed(number, line))

    def finish(self) -> Iterator[Entry]:
        yield from self._log.finish()
        yield from self.pause()
        yield from map(json_entry, self._json.finish())

    def _one_line(self, number: int, line: str) -> Entry | None:
        game = read_one_line(number, line)
        # A damaged hand or trick looks much like a bad one-line game.
        return None if game and game.error and self._log.is_in_a_deal else game


def _is_prose(line: str) -> bool:
    is_short = len(line) <= MAX_RECORD_LENGTH
    return is_short and not line.lstrip().startswith(tuple("{[,")) and not holds_cards(line)

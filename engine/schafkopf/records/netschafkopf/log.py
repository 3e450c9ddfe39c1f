"""Finding the deals in a log, line by line."""

import datetime
from collections.abc import Iterator
from dataclasses import replace

from babel.dates import parse_date

from schafkopf.records.entry import Entry
from schafkopf.records.netschafkopf.deal import judge
from schafkopf.records.netschafkopf.lines import (
    DEALER,
    HAND,
    HEADER,
    LONGEST_LINE,
    TRICK,
    DealLines,
    tidy,
)
from schafkopf.records.netschafkopf.prices import stated_prices, tariff_of
from schafkopf.records.one_line import holds_cards
from schafkopf.rules.options import Tariff
from schafkopf.rules.refusals import RuleError

_MOST_WAITING = 200


class Log:
    """The tariff shows only bit by bit, so deals wait until all three prices have been named."""

    def __init__(self) -> None:
        self.is_open = False
        self._writer = self._date = ""
        self._deal: DealLines | None = None
        self._waiting: list[DealLines] = []
        self._prices: dict[str, int] = {}
        self._pot: int | None = None

    def claims(self, line: str) -> bool:
        """Whether `line` can only be part of a log."""
        if len(line) > LONGEST_LINE:
            return False
        line = tidy(line)
        if HEADER.fullmatch(line) or DEALER.fullmatch(line):
            return True
        said = HAND.fullmatch(line) or TRICK.fullmatch(line)
        return bool(said and (self.is_open or holds_cards(said[2])))

    @property
    def is_in_a_deal(self) -> bool:
        return self._deal is not None

    def feed(self, number: int, line: str) -> Iterator[Entry]:
        """For a line that it claims, or any line within a deal."""
        line = tidy(line[:LONGEST_LINE])
        is_hand = HAND.fullmatch(line)
        is_cards = is_hand or TRICK.fullmatch(line)
        if not is_cards and (header := HEADER.fullmatch(line)):
            yield from self.finish()
            self._writer, self._date = header[1], header[2].rstrip(".")
        elif not is_cards and DEALER.fullmatch(line):
            yield from self._close_deal()
            self._deal = DealLines(number)
        else:
            if is_hand and self._deal and not self._deal.has_room_for_a_hand():
                yield from self._close_deal()
            self._deal = self._deal or DealLines(number)
            self._deal.add(number, line)
            if self._deal.number is not None:
                yield from self._close_deal()
        self.is_open = True

    def flush(self) -> Iterator[Entry]:
        """The deals that are left."""
        yield from self._close_deal()
        yield from self._release()

    def finish(self) -> Iterator[Entry]:
        """As `flush`, and what follows is another log, or none."""
        yield from self.flush()
        self.is_open, self._writer, self._date = False, "", ""
        self._prices, self._pot = {}, None

    def _close_deal(self) -> Iterator[Entry]:
        deal, self._deal = self._deal, None
        if deal:
            self._waiting.append(deal)
            self._prices.update(stated_prices(deal.outcome))
            deal.pot_before, self._pot = self._pot, deal.pot
            if self._knows_tariff() or len(self._waiting) >= _MOST_WAITING:
                yield from self._release()

    def _knows_tariff(self) -> bool:
        return self._prices.keys() >= Tariff.model_fields.keys()

    def _release(self) -> Iterator[Entry]:
        waiting, self._waiting = self._waiting, []
        return map(self._entry, waiting)

    def _entry(self, deal: DealLines) -> Entry:
        id = None if deal.number is None else f"{self._date} #{deal.number}".strip()
        players = tuple(hand.player for hand in deal.hands)
        entry = Entry(
            deal.start,
            id,
            players=players,
            writer=self._writer,
            date=_day(self._date),
            number=deal.number,
        )
        try:
            record, notes = judge(deal, tariff_of(deal.outcome, self._prices), self._writer)
        except RuleError as error:
            return replace(entry, error=error)
        return replace(entry, record=record.model_copy(update={"id": id}), notes=notes)


def _day(written: str) -> datetime.date | None:
    try:
        return parse_date(written, locale="de")
    except (ValueError, IndexError, OverflowError):
        return None

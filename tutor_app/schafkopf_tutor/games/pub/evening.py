"""The score sheet of an evening. It keeps only what was reported: all amounts follow from that."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, Literal, NamedTuple

from pydantic import AwareDatetime, BaseModel, ConfigDict

from schafkopf.rules.bill import Bill
from schafkopf.rules.facts import Statement
from schafkopf.rules.match import Match
from schafkopf.rules.presets import load_rules
from schafkopf.rules.refusals import RuleError
from schafkopf.rules.report import Report, settle_report
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.games.pub.free_amount import FreeAmount
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.store.names import clean_name

MOST_LINES = 500


class Line(BaseModel):
    """One deal. Players are numbered by their place among the evening's names."""

    model_config = ConfigDict(frozen=True)

    id: str
    report: Report | FreeAmount
    side: tuple[int, ...] = ()
    out: int | None = None
    """Who sat out. On a line from before the extra player came, that is he."""
    is_struck: bool = False
    """It stays on the sheet, as on paper, and counts for nothing."""
    corrections: int = 0
    """Of two copies of a line, an import keeps the one with more."""


class Billed(NamedTuple):
    line: Line
    players: tuple[int, ...]
    """By seat, as the bill counts them."""
    bill: Bill
    amounts: tuple[int, ...]
    """By player."""
    is_doubled: bool


class Evening(BaseModel):
    model_config = ConfigDict(frozen=True)

    version: Literal[1] = 1
    preset: str
    options: dict[str, Any] = {}
    table_name: str = ""
    names: tuple[str, ...]
    """Clockwise from the first dealer. There may be one more than the table has seats."""
    started_at: AwareDatetime
    saved_at: AwareDatetime
    lines: tuple[Line, ...] = ()

    @cached_property
    def rules(self) -> Rules:
        return load_rules(self.preset, self.options)

    @property
    def has_extra_player(self) -> bool:
        return len(self.names) > self.rules.seats

    def changed(self, **changes: Any) -> "Evening":
        # `model_copy` would take the cached sheet along.
        return Evening(**{name: getattr(self, name) for name in Evening.model_fields} | changes)

    def checked(self) -> "Evening":
        """Raises `RuleError` unless the names and all lines fit the table."""
        if len(self.names) - self.rules.seats not in (0, 1) or len(self.sheet) > MOST_LINES:
            raise RuleError(Statement("report.impossible"))
        return self

    def line(self, id: str) -> Line | None:
        return next((line for line in self.lines if line.id == id), None)

    def with_line(self, line: Line, before: str = "") -> "Evening":
        """It replaces the line of the same id, or else goes `before` another or at the end."""
        lines, ids = list(self.lines), [it.id for it in self.lines]
        if line.id in ids:
            at = ids.index(line.id)
            lines[at] = line.model_copy(update={"corrections": lines[at].corrections + 1})
        elif len(lines) >= MOST_LINES:
            raise RuleError(Statement("evening.full", most=MOST_LINES))
        else:
            lines.insert(ids.index(before) if before in ids else len(lines), line)
        return self.changed(lines=tuple(lines))

    def with_struck(self, id: str, is_struck: bool) -> "Evening":
        line = self.line(id)
        return self.with_line(line.model_copy(update={"is_struck": is_struck})) if line else self

    def with_names(self, typed: Sequence[str]) -> "Evening":
        """The extra player may join later, and may be taken off while no line needs him."""
        names = player_names(self.rules, typed)
        if len(names) < len(self.names) and any(self._out(it) != len(names) for it in self.lines):
            raise RefusedError("evening.has-played", name=self.names[-1])
        return self.changed(names=names)

    @cached_property
    def sheet(self) -> tuple[Billed, ...]:
        """Every line, the struck ones too. Raises `RuleError` if one does not fit the table."""
        match, billed = Match(self.rules), []
        for line in self.lines:
            billed.append(row := self._billed(line, match))
            if not line.is_struck:
                match = Match(self.rules, bills=(*match.bills, row.bill))
        return tuple(billed)

    @property
    def counted(self) -> list[Billed]:
        return [row for row in self.sheet if not row.line.is_struck]

    @property
    def match(self) -> Match:
        """It knows the pot, the games played, and how many of the coming ones count double."""
        return Match(self.rules, bills=tuple(row.bill for row in self.counted))

    @property
    def totals(self) -> tuple[int, ...]:
        """With the pot they add up to zero."""
        rows = self.counted
        return tuple(sum(row.amounts[at] for row in rows) for at in range(len(self.names)))

    @property
    def final_totals(self) -> tuple[int, ...]:
        """After the pot is shared equally. What cannot be shared goes to those who are last."""
        totals = self.totals
        share, rest = divmod(self.match.pot, len(totals))
        last = sorted(range(len(totals)), key=totals.__getitem__)[:rest]
        return tuple(total + share + (at in last) for at, total in enumerate(totals))

    @property
    def next_out(self) -> int | None:
        """The dealer sits out, so the turn goes round, unless one player keeps sitting out."""
        if not self.has_extra_player:
            return None
        outs = [out for row in self.counted[-2:] if (out := row.line.out) is not None]
        if len(outs) == 2 and outs[0] == outs[1]:
            return outs[0]
        return (outs[-1] + 1) % len(self.names) if outs else 0

    def _out(self, line: Line) -> int:
        return self.rules.seats if line.out is None else line.out

    def _billed(self, line: Line, match: Match) -> Billed:
        everyone = range(len(self.names))
        players = tuple(at for at in everyone if at != self._out(line))
        if len(players) != self.rules.seats or not set(line.side) <= set(players):
            raise RuleError(Statement("report.impossible"))
        if isinstance(line.report, FreeAmount):
            bill, is_doubled = line.report.bill(players), False
        else:
            side, is_doubled = tuple(map(players.index, line.side)), match.doublers > 0
            bill = settle_report(self.rules, line.report, side, match.pot, is_doubled)
        paid = dict(zip(players, bill.payout, strict=True))
        amounts = tuple(paid.get(at, 0) for at in everyone)
        return Billed(line, players, bill, amounts, is_doubled and bill.counts_as_game)


def player_names(rules: Rules, typed: Sequence[str]) -> tuple[str, ...]:
    """From a field for each seat and one more, which may be empty. Raises `RefusedError`."""
    needed, extra = typed[: rules.seats], typed[rules.seats : rules.seats + 1]
    if len(needed) < rules.seats or not all(name.strip() for name in needed):
        raise RefusedError("evening.too-few", count=rules.seats)
    names = tuple(clean_name(name) for name in (*needed, *extra) if name.strip())
    folded = [name.casefold() for name in names]
    if twice := next((name for name in names if folded.count(name.casefold()) > 1), None):
        raise RefusedError("evening.twice", name=twice)
    return names

"""An evening as HTML: the standings, the lines of the sheet, and who pays whom."""

from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from schafkopf.rules.bill import kontra_name
from schafkopf.rules.report import Ending
from schafkopf.text.formats import number
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.pub.evening import Billed, Evening
from schafkopf_tutor.games.pub.free_amount import FreeAmount
from schafkopf_tutor.games.pub.payments import payments
from schafkopf_tutor.games.pub.report_keys import game_name
from schafkopf_tutor.shared.html import tag

DEBTS = "debts"
"""The anchor of the part beneath the keys."""
_PLAIN = (Ending.WON, Ending.LOST, Ending.TOUT_WON, Ending.TOUT_LOST)


def seated(words: Wording, evening: Evening, row: Billed) -> Wording:
    """For the sentences of this row's bill."""
    return replace(words, names=tuple(evening.names[at] for at in row.players), me=None)


def standings(evening: Evening, words: Wording, is_above_debts: bool) -> Element:
    totals, match = evening.totals, evening.match
    latest = evening.counted[-1].amounts if evening.counted else None
    scores = tag("div", css="scores")
    for at, name in enumerate(evening.names):
        change = _signed(latest[at], words) if latest and latest[at] else ""
        is_ahead = totals[at] == max(totals) > 0
        parts = (tag("span", name), tag("b", _signed(totals[at], words)), tag("small", change))
        scores.append(tag("div", *parts, css="ahead" if is_ahead else ""))
    notes = [words("evening.games", count=match.games_played)]
    if match.pot:
        notes.append(words("evening.pot", pot=match.pot))
    if match.doublers:
        notes.append(words("evening.doublers", count=match.doublers))
    said = tag("p", " · ".join(notes))
    if is_above_debts:
        said = tag("p", f"{said.text} · ", tag("a", words("evening.to-debts"), href=f"#{DEBTS}"))
    return tag("div", scores, said, css="standings")


def numbers(evening: Evening) -> dict[str, int]:
    """By id, for the lines that are not struck."""
    return {row.line.id: count for count, row in enumerate(evening.counted, start=1)}


def line_buttons(evening: Evening, words: Wording) -> Iterator[Element]:
    """A head, and then the lines, the newest first. A button's value is its line's id."""
    names = (tag("span", name) for name in evening.names)
    head = tag("div", tag("span", *names, css="amounts"), css="head")
    head.set("aria-hidden", "true")
    yield head
    counted = numbers(evening)
    for row in reversed(evening.sheet):
        place = f"{counted[row.line.id]}." if row.line.id in counted else words("evening.struck")
        title = tag("span", tag("b", place), " ", description(evening, row, words), css="game")
        cells = (_cell(evening, row, at, words) for at in range(len(evening.names)))
        parts = [title] if row.line.is_struck else [title, tag("span", *cells, css="amounts")]
        yield tag("button", *parts, value=row.line.id, css="struck" if row.line.is_struck else "")


def description(evening: Evening, row: Billed, words: Wording) -> str:
    report = row.line.report
    if isinstance(report, FreeAmount):
        return words("evening.free")
    said = [game_name(report, words)]
    if report.kind and report.ending not in _PLAIN:
        said.append(words(f"pub.{report.ending}"))
    if report.runners:
        said.append(words("report.runners", count=report.runners))
    if report.doubles:
        said.append(words("evening.doubled", count=report.doubles))
    if report.kontras:
        said.append(words.say(kontra_name(report.kontras - 1)))
    if report.blitz:
        said.append(words("report.blitz"))
    if row.is_doubled:
        said.append(words("evening.doubler"))
    if row.bill.pot_change:
        said.append(words("evening.pot-change", change=row.bill.pot_change))
    return " · ".join(said)


def _cell(evening: Evening, row: Billed, player: int, words: Wording) -> Element:
    amount, name = row.amounts[player], tag("span", f" {evening.names[player]} ", css="unseen")
    looks = ["gain" if amount > 0 else "loss" if amount else "even"]
    if player in row.line.side:
        looks.append("played")
    figure = _signed(amount, words) if player in row.players else "–"
    return tag("span", name, figure, css=" ".join(looks))


def debts(evening: Evening, words: Wording) -> Element:
    names, due = evening.names, payments(evening.final_totals)
    items = (
        tag(
            "li",
            tag("span", words("evening.pays", payer=names[it.payer], receiver=names[it.receiver])),
            tag("b", number(it.amount, words.language)),
        )
        for it in due
    )
    shown = tag("div", tag("ul", *items) if due else tag("p", words("evening.even")), css="debts")
    if pot := evening.match.pot:
        shown.append(tag("p", words("evening.pot-shared", pot=pot)))
    return shown


def preview(evening: Evening, row: Billed, words: Wording) -> str:
    """What a line would write: its game and price, and beneath that the amounts that differ."""
    report, side = row.line.report, row.line.side

    def shares(players: tuple[int, ...]) -> list[str]:
        return [f"{evening.names[at]}\u00a0{_signed(row.amounts[at], words)}" for at in players]

    if isinstance(report, FreeAmount):
        return f"{words('evening.free')}\n{' · '.join(shares(report.payers + report.receivers))}"
    if not side:
        return f"{game_name(report, words)}\n{seated(words, evening, row).say(row.bill.result)}"
    other = next(row.amounts[at] for at in row.players if at not in side)
    said = [*shares(side), words("evening.others", amount=other)]
    if row.bill.pot_change:
        said.append(words("evening.pot-change", change=row.bill.pot_change))
    return f"{words('pub.costs', value=row.bill.value)}\n{' · '.join(said)}"


def _signed(amount: int, words: Wording) -> str:
    return number(amount, words.language, signed=True)

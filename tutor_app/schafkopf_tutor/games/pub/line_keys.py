"""The keys by which a line of the score sheet is written: a report, and who played."""

from collections.abc import Iterator

from schafkopf.rules.contracts import Goal
from schafkopf.rules.report import Ending, reportable_games
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.pub.evening import Evening, Line
from schafkopf_tutor.games.pub.free_amount import MOST_DIGITS, FreeAmount
from schafkopf_tutor.games.pub.report_keys import FREE, report_keys, report_of, taps_of
from schafkopf_tutor.shared.keypad import Key, KeyGroup, Taps

_ASKED = {Goal.NOT_MOST_POINTS: "most-points", Goal.FEWEST_POINTS: "winner"}


def line_keys(evening: Evening, words: Wording) -> tuple[KeyGroup, ...]:
    names = tuple(Key(str(at), name) for at, name in enumerate(evening.names))
    contracts = [game.contract for game in reportable_games(evening.rules)]
    singling_out = tuple(ending for ending in Ending if ending is not Ending.TIED)

    def who(name: str, asked: str, kinds: list[str], *without: str) -> KeyGroup:
        label, when = words(f"evening.{asked}"), {"game": kinds, "ending": singling_out}
        return KeyGroup(name, label, names, missing=label, when=when, without=("out", *without))

    players = [
        who("declarer", "declarer", [it.kind for it in contracts if it.has_sides]),
        *(who("declarer", _ASKED[it.goal], [it.kind]) for it in contracts if not it.has_sides),
        who("partner", "partner", [it.kind for it in contracts if it.has_partner], "declarer"),
    ]
    out = [KeyGroup("out", words("evening.out"), names)] if evening.has_extra_player else []
    return (*out, *report_keys(evening.rules, words, players), *_free_keys(names, words))


def _free_keys(names: tuple[Key, ...], words: Wording) -> Iterator[KeyGroup]:
    when, counts = {"game": (FREE,)}, tuple(range(1, len(names)))
    for name, without in (("payers", ("out",)), ("receivers", ("out", "payers"))):
        label = words(f"evening.{name}")
        yield KeyGroup(name, label, names, counts, label, when, without)
    label, missing = words("evening.amount"), words("evening.amount-missing", digits=MOST_DIGITS)
    pattern = f"[1-9][0-9]{{0,{MOST_DIGITS - 1}}}"
    yield KeyGroup("amount", label, (), missing=missing, when=when, pattern=pattern)


def line_of(id: str, taps: Taps) -> Line:
    def players(*groups: str) -> tuple[int, ...]:
        return tuple(int(value) for group in groups for value in taps.get(group, ()))

    out = next(iter(players("out")), None)
    if FREE in taps["game"]:
        amount = int(taps["amount"][0])
        free = FreeAmount(payers=players("payers"), receivers=players("receivers"), amount=amount)
        return Line(id=id, report=free, out=out)
    return Line(id=id, report=report_of(taps), side=players("declarer", "partner"), out=out)


def first_taps(evening: Evening, line: Line | None) -> Taps:
    """Those of a line that is corrected, or else of a new one."""
    if line is None:
        return {"out": [str(evening.next_out or 0)]}
    report, out = line.report, [str(evening.rules.seats if line.out is None else line.out)]
    if isinstance(report, FreeAmount):
        free = {"payers": report.payers, "receivers": report.receivers, "amount": [report.amount]}
        return {"game": [FREE], "out": out} | {name: [*map(str, it)] for name, it in free.items()}
    side = {name: [str(at)] for name, at in zip(("declarer", "partner"), line.side, strict=False)}
    return {**taps_of(report), **side, "out": out}

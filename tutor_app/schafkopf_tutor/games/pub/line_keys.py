"""The keys by which a line of the score sheet is written: a report, and who played."""

from schafkopf.rules.contracts import Goal
from schafkopf.rules.report import Ending, reportable_games
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.pub.evening import Evening, Line
from schafkopf_tutor.games.pub.report_keys import report_keys, report_of, taps_of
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
    return (*out, *report_keys(evening.rules, words, players))


def line_of(id: str, taps: Taps) -> Line:
    side = (*taps.get("declarer", ()), *taps.get("partner", ()))
    out = int(taps["out"][0]) if "out" in taps else None
    return Line(id=id, report=report_of(taps), side=tuple(map(int, side)), out=out)


def first_taps(evening: Evening, line: Line | None) -> Taps:
    """Those of a line that is corrected, or else of a new one."""
    if line is None:
        return {"out": [str(evening.next_out or 0)]}
    side = {name: [str(at)] for name, at in zip(("declarer", "partner"), line.side, strict=False)}
    out = evening.rules.seats if line.out is None else line.out
    return {**taps_of(line.report), **side, "out": [str(out)]}

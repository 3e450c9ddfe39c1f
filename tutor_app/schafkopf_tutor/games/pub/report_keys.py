"""The keys by which a game with real cards is reported, and the way between taps and a report."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil

from schafkopf.rules.bill import kontra_name
from schafkopf.rules.contracts import Goal, Kind
from schafkopf.rules.game import Game
from schafkopf.rules.report import (
    Ending,
    Report,
    endings,
    may_blitz,
    most_doubles,
    most_kontras,
    point_ranges,
    reportable_games,
    runner_counts,
)
from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.shared.keypad import Key, KeyGroup, Taps

PASSED, FREE = "passed", "free"
_MOST_GAMES_IN_A_ROW, _MOST_NUMBERS_IN_A_ROW = 5, 7


def report_of(taps: Taps) -> Report:
    def count(name: str) -> int:
        return int(taps.get(name, ["0"])[0])

    (game,) = taps["game"]
    if game == PASSED:
        return Report(None)
    ending, blitz = Ending(taps["ending"][0]), bool(count("blitz"))
    return Report(Kind(game), ending, count("runners"), count("doubles"), count("kontras"), blitz)


def taps_of(report: Report) -> Taps:
    counts = {name: getattr(report, name) for name in ("runners", "doubles", "kontras", "blitz")}
    numbers = {name: [str(int(count))] for name, count in counts.items()}
    return {"game": [report.kind or PASSED], "ending": [report.ending], **numbers}


def game_name(report: Report, words: Wording) -> str:
    if report.level is None:
        return words("pub.passed")
    if report.level.definition.has_picker:
        return words("pub.with-partner" if report.level.definition.has_partner else "pub.alone")
    return words.label(report.level)


def report_keys(
    rules: Rules, words: Wording, players: Sequence[KeyGroup] = ()
) -> tuple[KeyGroup, ...]:
    """The groups of `players` follow the ending. They make it a line of a score sheet, which may
    also be a passed deal or a free amount.
    """
    games = reportable_games(rules)
    kinds = [game.contract.kind for game in games]
    keys = [Key(kind, game_name(Report(kind), words)) for kind in kinds]
    if players and rules.may_throw_in:
        keys.append(Key(PASSED, words("pub.passed")))
    if players:
        keys.append(Key(FREE, words("evening.free")))
    columns = _in_even_rows(len(keys), _MOST_GAMES_IN_A_ROW)
    return (
        KeyGroup("game", words("pub.game"), tuple(keys), columns=columns),
        *_merged([(game, _endings(game, words)) for game in games]),
        *players,
        *_merged([(game, group) for game in games for group in _extras(game, words)]),
    )


def _in_even_rows(count: int, most: int) -> int:
    return ceil(count / ceil(count / most))


def _merged(groups: list[tuple[Game, KeyGroup]]) -> Iterator[KeyGroup]:
    """Each group is sent once, for all the games that have it, and namesakes stand together."""
    names = ("ending", "runners", "doubles", "kontras", "blitz")
    distinct = [it for at, (_, it) in enumerate(groups) if all(it != g for _, g in groups[:at])]
    for group in sorted(distinct, key=lambda it: names.index(it.name)):
        kinds = tuple(game.contract.kind for game, other in groups if other == group)
        yield replace(group, when={"game": kinds})


def _endings(game: Game, words: Wording) -> KeyGroup:
    """Where there are many, the won ones stand in a row above the lost ones."""
    possible = endings(game)
    won = [it for it in possible if it.is_won]
    lost = [it for it in possible if not it.is_won]
    is_grid = game.contract.goal is Goal.POINTS
    keys = [_ending(game, it, words) for it in ((*won, *lost) if is_grid else possible)]
    if is_grid:
        keys[len(won)] = replace(keys[len(won)], column=1)
    label = words("pub.ending" if is_grid else "pub.ending-plain")
    columns = max(len(won), len(lost)) if is_grid else len(keys)
    return KeyGroup("ending", label, tuple(keys), columns=columns)


def _ending(game: Game, ending: Ending, words: Wording) -> Key:
    rules, label, note = game.rules, words(f"pub.{ending}"), ""
    if game.contract.goal is Goal.POINTS:
        if points := point_ranges(rules).get(ending):
            note = words("pub.points", least=points[0], most=points[-1])
        else:
            note = words(
                f"pub.{ending}-note" if ending.is_tout else f"pub.{ending}-{rules.schwarz}"
            )
    if ending is Ending.TIED:
        return Key(ending, label)
    return Key(ending, label, note, tone="good" if ending.is_won else "bad")


def _extras(game: Game, words: Wording) -> Iterator[KeyGroup]:
    if counts := runner_counts(game):
        keys = (Key("0", f"0–{counts[0] - 1}"), *(Key(str(it), str(it)) for it in counts))
        columns = _in_even_rows(len(keys), _MOST_NUMBERS_IN_A_ROW)
        yield KeyGroup("runners", words("pub.runners"), keys, columns=columns)
    if most := most_doubles(game.rules):
        keys = tuple(Key(str(it), str(it)) for it in range(most + 1))
        yield KeyGroup("doubles", words("pub.doubles"), keys)
    if most := min(most_kontras(game), _MOST_NUMBERS_IN_A_ROW - 1):
        calls = (words.say(kontra_name(it)) if it < 2 else f"{it + 1}." for it in range(most))
        labels = enumerate((words("pub.no"), *calls))
        keys = tuple(Key(str(count), label) for count, label in labels)
        yield KeyGroup("kontras", words("pub.kontras"), keys)
    if may_blitz(game):
        yield yes_or_no("blitz", words)


def yes_or_no(name: str, words: Wording) -> KeyGroup:
    keys = (Key("0", words("pub.no")), Key("1", words("pub.yes")))
    return KeyGroup(name, words(f"pub.{name}"), keys)

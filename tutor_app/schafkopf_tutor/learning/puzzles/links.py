"""Which puzzle an address means. Whatever cannot be understood leads to today's."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, get_args

from schafkopf_tutor.learning.puzzles.collection import Collection
from schafkopf_tutor.learning.puzzles.runs import MATCHED
from schafkopf_tutor.learning.puzzles.scenario import DEFAULT_GAME, Scenario
from schafkopf_tutor.learning.puzzles.themes import THEMES, GameName

PUZZLE, DAY, GAME, RUN = "p", "day", "game", "train"
"""The query parameters."""

# Chat programs take the punctuation after a link for part of it.
_CLUTTER = " \t\n.,;:!?/)]>\"'"


class Opened(NamedTuple):
    game: GameName
    puzzle: Scenario | None
    """None in a run whose next puzzle has yet to be chosen, and on a day without one."""
    day: date | None = None
    """Set when it is met as the puzzle of that day."""
    run: str | None = None
    """Set when it is met in training: a theme, or `MATCHED`."""
    trouble: str | None = None
    """The entry of ``puzzle.yaml`` that says why the link was not followed."""


def follow(
    query: Mapping[str, str], collection: Collection, today: date, game: GameName = DEFAULT_GAME
) -> Opened:
    """`game` holds unless the address, or the puzzle that it names, says otherwise."""
    asked = {key: query[key].strip(_CLUTTER).lower() for key in query}
    game = next((name for name in get_args(GameName) if name == asked.get(GAME)), game)

    def todays(trouble: str | None = None) -> Opened:
        return Opened(game, collection.daily(today, game), today, trouble=trouble)

    run = asked.get(RUN)
    if run not in (None, MATCHED, *THEMES):
        return todays("no-such-puzzle")
    if PUZZLE in asked:
        if (puzzle := collection.puzzles.linked(asked[PUZZLE])) is None:
            return todays("no-such-puzzle")
        is_daily = run is None and puzzle is collection.daily(today, puzzle.game)
        return Opened(puzzle.game, puzzle, today if is_daily else None, run)
    if run:
        return Opened(game, None, run=run)
    try:
        day = date.fromisoformat(asked[DAY]) if DAY in asked else today
    except ValueError:
        return todays("no-such-puzzle")
    return todays("not-yet") if day > today else Opened(game, collection.daily(day, game), day)

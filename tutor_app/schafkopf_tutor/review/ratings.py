"""How a learner's puzzle rating came about."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple, get_args

from schafkopf_tutor.progress.progress import Attempt, Progress
from schafkopf_tutor.puzzles.collection import all_puzzles
from schafkopf_tutor.puzzles.index import Entry
from schafkopf_tutor.puzzles.standing import Standing, attempts_at
from schafkopf_tutor.puzzles.themes import GameName
from schafkopf_tutor.review.statistics import cuts


class Rated(NamedTuple):
    puzzles: int
    """How many had been tried."""
    day: date
    rating: int


def rating_histories(progress: Progress) -> dict[GameName, list[Rated]]:
    """For each game in which a puzzle was tried, from the rating at the outset."""
    attempts = attempts_at(progress)
    entries = all_puzzles().puzzles.entries if attempts else {}
    found = {game: _history(attempts, entries, game) for game in get_args(GameName)}
    return {game: history for game, history in found.items() if history}


def _history(attempts: list[Attempt], entries: Mapping[str, Entry], game: GameName) -> list[Rated]:
    own = [it for it in attempts if it.item in entries and entries[it.item].game == game]
    firsts: dict[str, int] = {}
    for place, attempt in enumerate(own):
        firsts.setdefault(attempt.item, place)
    ends = [*firsts.values(), len(own)]
    standing, noted, history = Standing(()), 0, []
    for count in cuts(len(firsts)):
        for attempt in own[noted : ends[count]]:
            standing.note(attempt)
        noted = ends[count]
        history.append(Rated(count, own[max(noted - 1, 0)].day, standing.rating(entries, game)))
    return history

"""How a learner's puzzle rating came about."""

from datetime import date
from typing import NamedTuple, get_args

from schafkopf_tutor.learning.puzzles.collection import puzzles_of
from schafkopf_tutor.learning.puzzles.results import standing_of
from schafkopf_tutor.learning.puzzles.themes import GameName
from schafkopf_tutor.learning.statistics.totals import cuts
from schafkopf_tutor.store.progress import Progress


class Rated(NamedTuple):
    puzzles: int
    """How many had been rated."""
    day: date
    rating: int


def rating_histories(progress: Progress) -> dict[GameName, list[Rated]]:
    """For each game in which a puzzle was rated, from the rating at the outset."""
    standing, found = standing_of(progress), {}
    entries = puzzles_of(progress).puzzles.published if standing.last_met else {}
    for game in get_args(GameName):
        days, ratings = standing.ratings(entries, game)
        if days:
            found[game] = [Rated(n, days[max(n - 1, 0)], ratings[n]) for n in cuts(len(days))]
    return found

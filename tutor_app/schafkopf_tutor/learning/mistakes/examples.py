"""The learner's own mistakes of one kind, each with its place in a deal."""

from datetime import datetime
from typing import NamedTuple

from schafkopf_tutor.learning.mistakes.puzzles import Puzzle, puzzle_of
from schafkopf_tutor.store.reviews import DealKey, Reviews


class Example(NamedTuple):
    deal_key: DealKey
    at: datetime
    puzzle: Puzzle


def examples(reviews: Reviews, manner: str, lesson: str, most: int) -> list[Example]:
    """The newest first."""
    saved = reviews.mistakes_of_kind(manner, lesson, most)
    return [Example(key, it.at, puzzle) for key, it in saved if (puzzle := puzzle_of(it))]

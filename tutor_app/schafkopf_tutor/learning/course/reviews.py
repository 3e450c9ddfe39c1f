"""Reviewing a skill: a few fresh deals from its lesson's drills, and then a new due date."""

from datetime import date, datetime
from random import Random

from fsrs import Rating
from pydantic import BaseModel, ConfigDict, Field, InstanceOf, ValidationError

from schafkopf_tutor.games.own_rules.choice import last_choice
from schafkopf_tutor.learning.course.cell import (
    DrillCell,
)
from schafkopf_tutor.learning.course.dealer import deal
from schafkopf_tutor.learning.course.drill import SavedQuestion
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import library_of
from schafkopf_tutor.learning.course.skills import due_skills, record
from schafkopf_tutor.learning.course.status import LESSON_SOURCE
from schafkopf_tutor.store.progress import Progress

SOURCE = "review"
"""Of the single answers."""
ROUNDS = 3
_BOOKMARK = "review"
_RATINGS = {ROUNDS: Rating.Good, ROUNDS - 1: Rating.Hard}
"""By the number of flawless answers. With fewer, the skill counts as forgotten."""


class Review(BaseModel):
    model_config = ConfigDict(defer_build=True)

    version: int = 1
    item: str
    lesson: InstanceOf[Lesson] = Field(exclude=True)
    """The one whose id is `item`."""
    turns: list[tuple[str, int]]
    """For each round the id of a drill, and the number of its deal."""
    round: int = 0
    question: SavedQuestion
    flawless: list[bool] = []
    """For each round that is answered."""

    @property
    def cell(self) -> DrillCell:
        return _drill(self.lesson, self.turns[self.round][0])

    @property
    def is_over(self) -> bool:
        return len(self.flawless) == len(self.turns)


def saved_review(progress: Progress) -> Review | None:
    """The one under way, unless its lesson or a drill has been removed."""
    try:
        saved = progress.bookmark(_BOOKMARK) or {}
        item = saved["item"]
        review = Review.model_validate({**saved, "lesson": library_of(progress).lessons[item]})
        return review if all(_drill(review.lesson, cell) for cell, _ in review.turns) else None
    except (ValidationError, KeyError):
        return None


def is_unchanged(progress: Progress, review: Review) -> bool:
    """Whether no other window has answered its question, or gone on to the next."""
    saved = saved_review(progress)
    return saved is not None and saved.model_dump() == review.model_dump()


def current_review(progress: Progress, today: date, rng: Random) -> Review | None:
    """The one that was left, or else that of the most pressing skill."""
    if review := saved_review(progress):
        return review
    due = due_skills(progress, today)
    if not due:
        return None
    lesson = due[0].lesson
    turns = _turns(progress, lesson, rng)
    question = _dealt(progress, lesson, turns[0], rng)
    return _save(progress, Review(item=lesson.id, lesson=lesson, turns=turns, question=question))


def count_answer(
    progress: Progress, review: Review, is_flawless: bool, now: datetime, day: date
) -> None:
    review = review.model_copy(update={"flawless": [*review.flawless[: review.round], is_flawless]})
    _save(progress, review)
    if review.is_over:
        rating = _RATINGS.get(sum(review.flawless), Rating.Again)
        record(progress, review.lesson, "review", rating, now, day)


def go_on(progress: Progress, review: Review, rng: Random) -> None:
    if review.is_over:
        progress.set_bookmark(_BOOKMARK, {})
        return
    question = _dealt(progress, review.lesson, review.turns[review.round + 1], rng)
    _save(progress, review.model_copy(update={"round": review.round + 1, "question": question}))


def _turns(progress: Progress, lesson: Lesson, rng: Random) -> list[tuple[str, int]]:
    """First the mistake that he made last, if the drills expose it; the rest by chance."""
    turns = {
        (cell.id, number): trap
        for cell in lesson.drills
        for number, trap in enumerate((*cell.exposes, ""))
    }
    tried = [
        it for source in (LESSON_SOURCE, SOURCE) for it in progress.attempts(source, lesson.id)
    ]
    made = [it for it in tried if it.misconception in turns.values()]
    last = max(made, key=lambda it: it.at).misconception if made else None
    order = sorted(rng.sample(list(turns), len(turns)), key=lambda turn: turns[turn] != last)
    return (order * ROUNDS)[:ROUNDS]


def _drill(lesson: Lesson, id: str) -> DrillCell:
    return {cell.id: cell for cell in lesson.drills}[id]


def _dealt(progress: Progress, lesson: Lesson, turn: tuple[str, int], rng: Random) -> SavedQuestion:
    return deal(lesson, _drill(lesson, turn[0]), last_choice(progress).rules, turn[1], rng)


def _save(progress: Progress, review: Review) -> Review:
    progress.set_bookmark(_BOOKMARK, review.model_dump(mode="json"))
    return review

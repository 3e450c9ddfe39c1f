"""A skill is what one lesson drills. When it is due is derived from the attempts, by FSRS."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from datetime import UTC, date, datetime, time
from functools import lru_cache
from typing import Literal, NamedTuple

from fsrs import Card, Rating, Scheduler

from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import all_lessons
from schafkopf_tutor.learning.course.status import LESSON_SOURCE, standings
from schafkopf_tutor.store.progress import Attempt, Progress

SOURCE = "skill"
"""Of the attempts that sum up how a skill went. Their `cell` is the occasion."""
Occasion = Literal["review", "placement", "table"]

WELL_LEARNED = 0.75
"""With a smaller share of its lesson right at the first try, a skill comes back sooner."""
# A learner comes by once a day at most, so there are no steps of minutes.
_SCHEDULER = Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
)


class Recall(NamedTuple):
    at: datetime
    day: date
    rating: Rating
    is_slip: bool = False


class Skill(NamedTuple):
    lesson: Lesson
    due: date
    slipped: bool
    """It went wrong at the table, and has not been reviewed since."""


def lesson_for_rule(rule_id: str, rules: Rules) -> Lesson | None:
    """The first lesson that teaches a rule or an option; one of this table's game if any does."""

    def likeness(lesson: Lesson) -> tuple[bool, bool]:
        return lesson.table.family == rules.family, lesson.table.for_tokens == rules.for_tokens

    teaching = (lesson for lesson in all_lessons() if rule_id in lesson.teaches)
    return max(teaching, key=likeness, default=None)


def bring_forward(progress: Progress, lesson: Lesson, now: datetime, day: date) -> None:
    """Record a slip at the table: the skill is due at once, even if its lesson is still ahead."""
    record(progress, lesson, "table", Rating.Again, now, day)


def record(
    progress: Progress, lesson: Lesson, occasion: Occasion, rating: Rating, now: datetime, day: date
) -> None:
    attempt = Attempt(
        source=SOURCE,
        item=lesson.id,
        cell=occasion,
        answer=rating.name.lower(),
        correct=rating != Rating.Again,
        at=now,
        day=day,
    )
    progress.add_attempt(attempt)


def scheduled_skills(progress: Progress) -> list[Skill]:
    """Those that have a schedule, the most pressing first."""
    answers, summed = (_by_item(progress.attempts(it)) for it in (LESSON_SOURCE, SOURCE))
    found = []
    for id, state in standings(progress).items():
        recalls = [
            Recall(it.at, it.day, Rating[it.answer.title()], it.cell == "table")
            for it in summed[id]
        ]
        if state.is_finished and answers[id]:
            recalls.append(_learned(answers[id]))
        if recalls and state.lesson.drills:
            recalls.sort(key=lambda recall: recall.at)
            found.append(Skill(state.lesson, due_day(recalls), recalls[-1].is_slip))
    return sorted(found, key=lambda skill: (not skill.slipped, skill.due))


def due_skills(progress: Progress, today: date) -> list[Skill]:
    return [skill for skill in scheduled_skills(progress) if skill.slipped or skill.due <= today]


def due_day(recalls: Sequence[Recall]) -> date:
    return _due_day(tuple(recalls))


# A page asks for every schedule, and few have changed since the last page.
@lru_cache(10_000)
def _due_day(recalls: tuple[Recall, ...]) -> date:
    card = Card(card_id=0, due=_start_of(recalls[0].day))
    for before, recall in zip((None, *recalls), recalls, strict=False):
        # Slips without a review in between are one lapse.
        if not (before and before.is_slip and recall.is_slip):
            card, _ = _SCHEDULER.review_card(card, recall.rating, _start_of(recall.day))
    return recalls[-1].day if recalls[-1].is_slip else card.due.date()


def _start_of(day: date) -> datetime:
    """FSRS counts whole periods of 24 hours. From one of these to the next, that is the days."""
    return datetime.combine(day, time.min, UTC)


def _learned(answers: Sequence[Attempt]) -> Recall:
    """Only the first answer in each cell counts, so doing one again changes nothing."""
    firsts = {it.cell: it for it in reversed(answers)}.values()
    share = sum(it.correct and not it.hints for it in firsts) / len(firsts)
    last = max(firsts, key=lambda it: it.at)
    return Recall(last.at, last.day, Rating.Good if share >= WELL_LEARNED else Rating.Hard)


def _by_item(attempts: Iterable[Attempt]) -> defaultdict[str, list[Attempt]]:
    found: defaultdict[str, list[Attempt]] = defaultdict(list)
    for attempt in attempts:
        found[attempt.item].append(attempt)
    return found

"""A learner's goal, the lessons that lead to it, and how far he has come."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from schafkopf.rules.presets import load_rules
from schafkopf.rules.ruleset import Rules
from schafkopf_tutor.games.own_rules.choice import ChosenTable, last_choice, remember_choice
from schafkopf_tutor.learning.course.dealer import is_same_game
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.course.library import shipped_id
from schafkopf_tutor.learning.course.status import LessonStatus, standings
from schafkopf_tutor.shared.content.fields import SHIPPED, CardList, Content, Id, Ids, Text
from schafkopf_tutor.shared.content.files import ContentFile, read_document
from schafkopf_tutor.store.progress import Progress

_BOOKMARK = "route"


class Route(Content):
    """The head of ``routes.yaml`` explains the fields."""

    id: Id
    title: Text
    summary: Text
    cover: CardList
    table: str
    lessons: Ids = ()
    tracks: Ids = ()
    placement: Id | None = None
    exam: bool = False

    @property
    def rules(self) -> Rules:
        return load_rules(self.table)


class _Routes(ContentFile):
    routes: tuple[Route, ...]


@cache
def routes() -> tuple[Route, ...]:
    document = read_document(Path(__file__).with_name("routes.yaml"))
    return _Routes.model_validate(document.data, context=SHIPPED).routes


def chosen_route(progress: Progress) -> Route | None:
    chosen = (progress.bookmark(_BOOKMARK) or {}).get("id")
    return next((route for route in routes() if route.id == chosen), None)


def choose_route(progress: Progress, route: Route) -> None:
    """Also seats the learner at the route's table, unless his own is one of that game."""
    progress.set_bookmark(_BOOKMARK, {"version": 1, "id": route.id})
    if not is_same_game(last_choice(progress).rules, route.rules):
        remember_choice(progress, ChosenTable("", route.rules))


class Journey(NamedTuple):
    route: Route
    steps: tuple[LessonStatus, ...]
    exam_due: bool
    """The route ends with the exam, and it is not passed yet."""

    @property
    def ahead(self) -> tuple[Lesson, ...]:
        return tuple(step.lesson for step in self.steps if not step.is_behind)


def journey(progress: Progress, route: Route) -> Journey:
    states = standings(progress)
    tracked = (id for it in route.tracks for id in states if states[id].lesson.track == it)
    ids = dict.fromkeys((*map(shipped_id, route.lessons), *tracked))
    exam_due = route.exam and not any(attempt.correct for attempt in progress.attempts("exam"))
    return Journey(route, tuple(states[id] for id in ids if id in states), exam_due)


def next_lesson(progress: Progress, after: Lesson | None = None) -> Lesson | None:
    """The first one left on the learner's route; None at its end.

    Whoever strays from his route, or has none, is led on through the track of `after` first.
    """
    route, everything = chosen_route(progress), tuple(standings(progress).values())
    steps = journey(progress, route).steps if route else everything
    if after and (route is None or all(step.lesson.id != after.id for step in steps)):
        track = [step for step in everything if step.lesson.track == after.track]
        start = [step.lesson.id for step in track].index(after.id)
        steps = (*track[start:], *steps)
    return next((step.lesson for step in steps if not step.is_behind), None)

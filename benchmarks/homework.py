"""The server's processor time for the pages of a class whose pupils have done most of their tasks.

The numbers of pupils and of tasks may be given as arguments. Linux only.
"""

import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory

from sqlalchemy import insert

from schafkopf_tutor.learning.classes.arranged import ArrangedDeal
from schafkopf_tutor.learning.classes.tasks import tasks_of
from schafkopf_tutor.learning.course.library import all_lessons
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.store.classes import MOST_PUPILS, Classes, Teacher
from schafkopf_tutor.store.database import open_database, stored_time
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.homework import MOST_HOMEWORK, link_sitting, set_deal, set_items
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Progress
from schafkopf_tutor.store.reviews import Summary
from schafkopf_tutor.store.schema import attempts, bookmarks
from schafkopf_tutor.store.visitors import Browser
from tests.support.app import App
from tests.support.client import Tab
from tests.support.reviewed import carelessly_played, stored
from tests.support.veterans import WARM_SERVER

LOADS = 5


def token(pupil):
    return f"{pupil:043}"


def set_tasks(teacher, count, deal, today):
    """Half are lessons, four in ten are puzzles and the rest deals, five to a week."""
    lessons, puzzles = iter(all_lessons()), iter(all_puzzles().puzzles)
    for number in range(count):
        due = today + timedelta(weeks=1 + (number - count) // 5)
        if number % 2 == 0:
            set_items(teacher, "lesson", [next(lessons).id], due, "")
        elif number % 10 < 9:
            set_items(teacher, "puzzle", [next(puzzles)], due, "")
        else:
            set_deal(teacher, f"Deal {number}", ArrangedDeal(deal, 0).to_json(), due, "")


def answers(source, item, cell, traps, rng):
    place = {"source": source, "item": item, "cell": cell}
    wrong = [(False, rng.choice((None, *traps))) for _ in range(rng.choice((0, 0, 0, 1, 2)))]
    for correct, idea in (*wrong, (True, None)):
        yield {**place, "correct": correct, "misconception": idea}


def work(progress, tasks, sitting, now, rng):
    games, rows, marks = Games(progress.database, progress.learner), [], []
    for task in (it for it in tasks if rng.random() < 0.9):
        id = task.content.id
        if task.kind == "deal":
            key = stored(games, sitting, now)
            summary = Summary(now, "unaided", payout=20, mistakes=rng.randrange(3))
            games.reviews.keep(key, sitting.current.to_json(), summary)
            link_sitting(progress, id, key.sitting)
        elif task.kind == "puzzle":
            rows += answers("puzzle", id, "", task.content.question.traps, rng)
            rows.append({**rows[-1], "source": "puzzle-result"})
        else:
            cells = task.content.cells[: rng.choice((3, *[None] * 9))]
            rows += (row for it in cells for row in answers("lesson", id, it.id, it.traps, rng))
            passed = [it.id for it in task.content.cells[: len(cells) - (len(cells) == 3)]]
            marks.append({"key": f"lesson/{id}", "data": {"version": 1, "passed": passed}})
    when = {"at": stored_time(now), "day": now.date() - timedelta(weeks=30)}
    with progress.database.transaction() as db:
        own = {"learner_id": progress.learner}
        db.execute(insert(attempts).values(**own, **when, answer="", hints=0), rows)
        db.execute(insert(bookmarks).values(**own), marks)


def prepare(folder, pupils, count):
    """Returns the id of the class, which the owner teaches."""
    database, now, rng = open_database(folder / "progress.sqlite"), datetime.now(UTC), Random(1)
    owner, sitting = Progress(database, Learners(database).current(now).id), carelessly_played()
    group = Classes(owner).create("Evening class", "Teacher", now)
    teacher = Teacher(owner, group.id)
    teacher.confirm_access()
    set_tasks(teacher, count, sitting.deal.rewind(0), now.date())
    tasks = tasks_of(owner, group.id)
    for pupil in range(pupils):
        progress = Browser(database, token(pupil)).progress(now)
        Classes(progress).join(group.code, f"Pupil {pupil + 1:02}", now)
        work(progress, tasks, sitting, now, rng)
    database.engine.dispose()
    return group.id


def milliseconds(app, tab, address):
    used = []
    for _ in range(1 + LOADS):
        before = app.milliseconds_used()
        assert tab.open(address).errors == []
        used.append(app.milliseconds_used() - before)
    return f"{median(used[1:]):.0f} ms, {len(tab.received) // 1000} kB"


def main(pupils=MOST_PUPILS, count=MOST_HOMEWORK):
    with TemporaryDirectory() as folder:
        id = prepare(Path(folder), pupils, count)
        with App(Path(folder), WARM_SERVER) as app, Tab(app) as owner, Tab(app, token(0)) as pupil:
            print(f"{pupils} pupils, {count} tasks; the median of {LOADS} loads")
            print("the teacher's overview:", milliseconds(app, owner, f"class?id={id}"))
            print("a pupil's class page:", milliseconds(app, pupil, f"class?id={id}"))
            print("a pupil's home page:", milliseconds(app, pupil, ""))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

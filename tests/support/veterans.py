"""A learner with a long past. One match is really played and reviewed; the others are copies."""

import sys
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from functools import cache
from random import Random

from schafkopf.coach import Strength, advise
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import start_match
from schafkopf_tutor.learning.course import all_lessons, reviews, skills
from schafkopf_tutor.learning.course.routes import choose_route, routes
from schafkopf_tutor.learning.course.status import LESSON_SOURCE, pass_cell
from schafkopf_tutor.learning.mistakes import puzzles as mistakes
from schafkopf_tutor.learning.mistakes.summary import sum_up
from schafkopf_tutor.learning.puzzles import results
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.store.archive import Archive, AttemptRow, SittingRow
from schafkopf_tutor.store.database import open_database, stored_time
from schafkopf_tutor.store.games import DealKey, Games
from schafkopf_tutor.store.learners import Learners
from schafkopf_tutor.store.progress import Attempt, Progress
from schafkopf_tutor.store.transfer import Transfer

AGREEMENT = Agreement(mode="match", preset="schafkopf")
GAMES_A_DAY = 14
# The coach would otherwise warm up during the visits.
_WARM_START = """
from schafkopf.coach.startup import load_kernels, _started
_started.acquire()
load_kernels()
from schafkopf_tutor.cli import main
main()
"""
WARM_SERVER = (sys.executable, "-c", _WARM_START)


def prepare(folder, games):
    database, now = open_database(folder / "progress.sqlite"), datetime.now(UTC)
    progress = Progress(database, Learners(database).current(now).id)
    if games:
        fill(progress, games, now)
        archive = Transfer(progress).export()
        mistakes = [len(deal.mistakes) for it in archive.sittings for deal in it.deals]
        answers = sum(1 for _ in archive.attempts)
        print(f"{len(mistakes)} deals, {sum(mistakes)} mistakes, {answers} attempts")
    database.engine.dispose()


def fill(progress, games, now):
    """Reviewed deals up to `now`, half of them in matches, and the answers of those days."""
    rng, transfer = Random(0), Transfer(progress)
    match = _reviewed_match(progress, now)
    days = [now - timedelta(days=back) for back in range(games // GAMES_A_DAY + 1, 0, -1)]
    sittings = list(_copies(match, games, days[0], rng))
    keys = [it.key for sitting in sittings for deal in sitting.deals for it in deal.mistakes]
    attempts = [
        AttemptRow(**{**asdict(it), "at": stored_time(it.at)}) for it in _attempts(days, keys, rng)
    ]
    transfer.add(Archive(sittings=sittings, attempts=attempts))
    choose_route(progress, routes()[1])
    for lesson in all_lessons()[: len(days)]:
        for cell in lesson.cells:
            pass_cell(progress, lesson, cell)


@cache
def _played_match():
    rng = Random(0)
    sitting, deals = start_match(AGREEMENT, rng), []
    while True:
        while not sitting.deal.is_over:
            view = sitting.view
            usual = advise(view, Strength.NORMAL).action
            sitting = sitting.move(rng.choice(view.legal_actions()) if view.game else usual)
        deals.append(sitting.current.to_json())
        if not sitting.has_next_deal:
            return deals
        sitting = sitting.next_deal(rng)


def _reviewed_match(progress, now):
    games, transfer = Games(progress.database, progress.learner), Transfer(progress)
    deals = _played_match()
    id = games.start(AGREEMENT.model_dump(mode="json"), deals[0], now)
    for number, deal in enumerate(deals):
        games.save(id, number, number, deal, now)
        sum_up(games, DealKey(id, number))
    [match] = transfer.export().sittings
    transfer.delete()
    return match


def _copies(match, games, start, rng):
    """Whole matches, and after each as many practice deals."""
    made = 0

    def sitting(agreement, deals):
        nonlocal made
        copies = []
        for number, deal in enumerate(deals[: games - made]):
            made += 1
            at = stored_time(start + timedelta(days=made / GAMES_A_DAY))
            own = {"at": at, "manner": rng.choice(("unaided", "unaided", "helped"))}
            found = [
                it.model_copy(update={**own, "key": rng.randbytes(8).hex()}) for it in deal.mistakes
            ]
            summaries = [it.model_copy(update=own) for it in deal.reviews]
            changes = {"number": number, "saved_at": at, "reviews": summaries, "mistakes": found}
            copies.append(deal.model_copy(update=changes))
        return SittingRow(plan=agreement, revision=1, started_at=copies[0].saved_at, deals=copies)

    while made < games:
        yield sitting(match.plan, match.deals)
        for deal in match.deals[: games - made]:
            seat = -deal.number % AGREEMENT.rules.seats
            yield sitting({**match.plan, "mode": "practice", "seat": seat}, [deal])


def _attempts(days, keys, rng):
    """Each day: a lesson while any is left, slips, a review, a puzzle, and personal puzzles."""
    lessons, puzzles = all_lessons(), list(all_puzzles().puzzles.entries)
    for number, at in enumerate(days):
        known, daily = [it.id for it in lessons[: number + 1]], str(at.date())
        skill, puzzle = rng.choice(known), rng.choice(puzzles)
        made = keys[: (number + 1) * len(keys) // len(days)]
        cells = [cell.id for it in lessons[number : number + 1] for cell in it.cells]
        given = [
            *((LESSON_SOURCE, known[-1], cell, "EO") for cell in cells),
            *((skills.SOURCE, rng.choice(known), "table", "again") for _ in range(3)),
            *[(reviews.SOURCE, skill, "", "EO")] * reviews.ROUNDS,
            (skills.SOURCE, skill, "review", "good"),
            *[(results.SOURCE, puzzle, daily, "EO")] * 2,
            (results.RESULT, puzzle, daily, ""),
            *((mistakes.SOURCE, key, "", "EO") for key in made[-1:] + made[-9:-8]),
        ]
        for second, (source, item, cell, answer) in enumerate(given):
            correct = answer != "again" and rng.random() < 0.8
            when = {"at": at + timedelta(seconds=second), "day": at.date()}
            yield Attempt(
                source=source, item=item, cell=cell, answer=answer, correct=correct, **when
            )

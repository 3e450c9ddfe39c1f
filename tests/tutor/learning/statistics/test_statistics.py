import ast
from datetime import timedelta
from inspect import getsource

import pytest
from fsrs import Rating

from schafkopf.rules.contracts import Kind, Level
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.phrases import amount
from schafkopf_tutor.games.play import slips
from schafkopf_tutor.learning.course import all_lessons, skills
from schafkopf_tutor.learning.course.status import LESSON_SOURCE, pass_cell
from schafkopf_tutor.learning.puzzles.collection import all_puzzles
from schafkopf_tutor.learning.puzzles.results import RESULT, standing_of
from schafkopf_tutor.learning.statistics import totals
from schafkopf_tutor.learning.statistics.mastery import masteries
from schafkopf_tutor.learning.statistics.ratings import rating_histories
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.progress import Attempt
from schafkopf_tutor.store.reviews import DealKey, Summary


def kept(games, summaries):
    for it in summaries:
        games.reviews.keep(DealKey(games.start({}, {}, it.at), 0), {}, it)
    return games.reviews


@pytest.mark.parametrize("count", [1, 30, 31, 101])
def test_stretches_cover_every_deal_and_weigh_by_decisions(games, now, count):
    deals = [
        Summary(now, "unaided", decisions=1 + n % 5, loss=(1 + n % 5) / 10) for n in range(count)
    ]
    others = [Summary(now, "unaided"), Summary(now, "helped", decisions=1, loss=1)]
    found = totals.stretches(kept(games, others + deals), "unaided")
    assert len(found) <= totals.MOST_POINTS
    assert [it.first for it in found] == [1, *(it.last + 1 for it in found[:-1])]
    assert (found[-1].last, found[-1].until) == (count, now)
    assert [it.loss for it in found] == pytest.approx([0.1] * len(found))


def test_results_are_grouped_by_game_and_role(games, now):
    results = [
        ("sauspiel-G", "partner", 20),
        ("sauspiel-E", "partner", -10),
        ("sauspiel-E", "partner", 10),
        ("solo-H", "defender", -50),
        ("solo-H", "defender", None),
        ("", "", -10),
        ("no such game", "", 10),
    ]
    reviews = kept(games, (Summary(now, "unaided", *it) for it in results))
    assert totals.records(reviews, "helped") == []
    assert totals.records(reviews, "unaided") == [
        (Level(Kind.SAUSPIEL), "partner", 2, 1),
        (Level(Kind.SOLO), "defender", 0, 1),
    ]


def test_dealt_trumps_stand_beside_the_exact_odds_of_their_pack(games, now):
    hands = [("14/32/8", 3), ("14/32/8", 4), *[("14/32/6", 0)] * 9, ("x", 1), ("9/2/3", 1)]
    reviews = kept(games, (Summary(now, "", pack=p, trumps=t) for p, t in hands))
    short, long = totals.dealt_trumps(reviews)
    assert (long.counts, long.mean, long.expected) == ((0, 0, 0, 1, 1, 0, 0, 0, 0), 3.5, 3.5)
    assert float(long.chances[3]) == pytest.approx(0.2965, abs=1e-4)
    assert long.is_ordinary and not short.is_ordinary and short.expected == 2.625


def test_mastery_starts_at_the_first_answers_and_follows_reviews_and_slips(progress, now):
    lesson, day = all_lessons()[0], now.date()
    assert masteries(progress, day) == []
    for cell in lesson.cells:
        pass_cell(progress, lesson, cell)
    for cell, correct in (("a", False), ("a", True), ("b", True)):
        fields = {"item": lesson.id, "cell": cell, "correct": correct, "at": now, "day": day}
        progress.add_attempt(Attempt(source=LESSON_SOURCE, answer="", **fields))
    assert masteries(progress, day) == [(lesson, 0.5, False)]
    skills.record(progress, lesson, "review", Rating.Good, now, day)
    assert masteries(progress, day)[0].share == pytest.approx(2 / 3)
    skills.bring_forward(progress, lesson, now + timedelta(hours=1), day)
    assert masteries(progress, day) == [(lesson, pytest.approx(4 / 9), True)]


def test_the_ratings_history_ends_at_the_rating_of_the_puzzle_page(progress, now):
    assert rating_histories(progress) == {}
    entries = all_puzzles().puzzles.entries
    ids = [id for id, it in entries.items() if it.game == "schafkopf"][:3]
    for id, hints in zip((*ids, ids[0], "gone"), (0, 1, 0, 1, 0), strict=True):
        fields = {"item": id, "correct": True, "hints": hints, "at": now, "day": now.date()}
        progress.add_attempt(Attempt(source=RESULT, answer="", **fields))
    [history] = rating_histories(progress).values()
    start, first, second, third = (it.rating for it in history)
    assert start < first > second < third == standing_of(progress).rating(entries, "schafkopf")


def test_every_kind_of_mistake_has_a_name():
    texts = (
        it.value for it in ast.walk(ast.parse(getsource(slips))) if isinstance(it, ast.Constant)
    )
    lessons = {it for it in texts if isinstance(it, str) and it.replace("-", "").isalpha()}
    assert len(lessons) > 15
    assert [it for it in lessons if f"progress.kind-{it}" not in CATALOGUE] == []


def test_amounts_drop_a_needless_decimal_and_the_sign_of_nothing():
    shown = [amount(it, Wording("de"), signed=True) for it in (-0.04, 20, -12.44, 100.0)]
    assert shown == ["0", "+20", "−12,4", "+100"]

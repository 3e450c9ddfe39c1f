"""What a teacher learns of his pupils, and what he does not."""

from datetime import UTC, timedelta
from random import Random

import pytest

from schafkopf.coach.review import review
from schafkopf.rules.presets import load_rules
from schafkopf.text.catalogue import LANGUAGES
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.stored import load_stored
from schafkopf_tutor.games.practice.situations import situations_at
from schafkopf_tutor.learning.classes.arranged import ArrangedDeal
from schafkopf_tutor.learning.classes.overview import Overview
from schafkopf_tutor.learning.classes.results import Result, class_results, own_results
from schafkopf_tutor.learning.classes.tasks import tasks_of
from schafkopf_tutor.learning.classes.uploads import add_to_class
from schafkopf_tutor.learning.course.library import all_lessons, class_lessons, library
from schafkopf_tutor.learning.course.status import pass_cell
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.mistakes.summary import keep
from schafkopf_tutor.learning.puzzles.collection import all_puzzles, class_puzzles
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.classes import Classes, ClassRefusedError, Teacher
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.store.games import Games
from schafkopf_tutor.store.homework import (
    drop_homework,
    link_sitting,
    set_deal,
    set_items,
    sitting_for,
)
from schafkopf_tutor.store.removal import remove_deal
from schafkopf_tutor.store.visitors import Browser
from tests.support.classes import LESSON, PUZZLE, answer
from tests.support.reviewed import carelessly_played, quickly, stored

PLAIN_UNTER = "unter-is-a-plain-card"


@pytest.fixture
def lesson(teacher, now):
    add_to_class(teacher, "01.yaml", LESSON)
    (found,) = class_lessons(teacher.progress).values()
    set_items(teacher, "lesson", [found.id], now.date(), "")
    return found


def overview(teacher):
    tasks = tasks_of(teacher.progress, teacher.class_id)
    return Overview(tasks, class_results(teacher, tasks, UTC))


def results(teacher):
    """Of the first task, by name."""
    return {pupil.name: found[0] for pupil, found in overview(teacher).results.items()}


def test_who_has_done_a_lesson_and_who_is_stuck_where(teacher, lesson, join, now):
    _, begun, stuck, done, gave_up = map(join, ("New", "Begun", "Stuck", "Done", "Gave up"))
    for pupil, cells in ((begun, 1), (stuck, 1), (done, 3), (gave_up, 3)):
        for cell in lesson.cells[:cells]:
            pass_cell(pupil, lesson, cell)
    for pupil in (begun, stuck, stuck):
        answer(pupil, "lesson", lesson.id, "predict", now, misconception=PLAIN_UNTER)
    answer(done, "lesson", lesson.id, "predict", now, correct=True)
    # Doing it again after the date does not make it late.
    answer(done, "lesson", lesson.id, "predict", now + timedelta(9), correct=True)
    answer(gave_up, "lesson", lesson.id, "practise", now + timedelta(1), correct=True)
    assert results(teacher) == {
        "Begun": Result("begun", 2, wrong=1, misconceptions=(PLAIN_UNTER,)),
        "Done": Result("done", wrong=0),
        "Gave up": Result("done", wrong=0, shown=(2,), is_late=True),
        "New": Result("new"),
        "Stuck": Result("stuck", 2, wrong=2, misconceptions=(PLAIN_UNTER, PLAIN_UNTER)),
    }
    (hurdle,) = overview(teacher).hurdles()
    assert (hurdle.step, hurdle.stuck, hurdle.shown) == (2, ["Stuck"], ["Gave up"])
    assert hurdle.question is lesson.cells[1].question


def test_a_puzzle_of_the_class_counts_without_being_homework(teacher, join, now):
    add_to_class(teacher, "p.yaml", PUZZLE)
    (id,) = class_puzzles(teacher.progress)
    stuck, solved, gave_up = map(join, ("Stuck", "Solved", "Gave up"))
    for pupil in (stuck, stuck, solved):
        answer(pupil, "puzzle", id, "", now)
    for pupil, correct in ((solved, False), (solved, True), (gave_up, False)):
        answer(pupil, "puzzle-result", id, "", now, correct)
    assert results(teacher) == {
        "Gave up": Result("done", wrong=0, shown=(1,)),
        "Solved": Result("done", wrong=1),
        "Stuck": Result("stuck", 1, wrong=2),
    }


def test_puzzles_with_one_title_are_numbered(teacher, now):
    entries = all_puzzles().puzzles.entries.values()
    ids = [it.id for it in entries if it.themes[0] == "trump-order"][:8]
    set_items(teacher, "puzzle", ids, now.date(), "")

    def words_at(rules, seat=0):
        return Wording(family=rules.family, catalogue=CATALOGUE)

    titles = [it.title(words_at) for it in tasks_of(teacher.progress, teacher.class_id)]
    assert len(set(titles)) == 8
    assert any(title.endswith("(2)") for title in titles)


def test_a_deal_shows_its_trick_then_its_outcome_and_then_its_mistakes(
    database, teacher, join, now
):
    sitting = carelessly_played()
    start = ArrangedDeal(sitting.deal.rewind(0), seat=0)
    set_deal(teacher, "Deal 1", start.to_json(), now.date(), "")
    (task,) = tasks_of(teacher.progress, teacher.class_id)
    anna = join("Anna")
    games = Games(database, anna.learner)
    key = stored(games, sitting, now)
    assert results(teacher) == {"Anna": Result("new")}

    link_sitting(anna, task.homework.id, key.sitting)
    payout = sitting.deal.bill.payout[0]
    assert results(teacher) == {"Anna": Result("done", payout=payout)}

    found = review(sitting.deal, 0, assessor=quickly)
    keep(games, load_stored(games, key), found)
    mistakes = sum(it.is_mistake for it in found.decisions.values())
    reviewed = results(teacher)["Anna"]
    assert (reviewed.wrong, reviewed.payout) == (mistakes, payout)
    assert {it.lesson.id for it in overview(teacher).findings()} == set(reviewed.lessons) != set()

    taken_back = sitting.current.rewind(len(sitting.deal.moves) - 1)
    games.save(key.sitting, games.load(key.sitting).revision, 0, taken_back.to_json(), now)
    assert results(teacher) == {"Anna": Result("begun", step=8)}

    bidding = sitting.current.rewind(0)
    games.save(key.sitting, games.load(key.sitting).revision, 0, bidding.to_json(), now)
    assert results(teacher) == {"Anna": Result("begun")}


@pytest.mark.parametrize("open_hands", [False, True])
def test_open_hands_count_as_help_unless_the_teacher_chose_them(
    database, teacher, join, now, open_hands
):
    sitting, anna = carelessly_played().with_help("open-hands"), join("Anna")
    arranged = ArrangedDeal(sitting.deal.rewind(0), 0, open_hands=open_hands)
    set_deal(teacher, "Deal", arranged.to_json(), now.date(), "")
    (task,) = tasks_of(teacher.progress, teacher.class_id)
    link_sitting(
        anna, task.homework.id, stored(Games(database, anna.learner), sitting, now).sitting
    )
    assert results(teacher)["Anna"].was_helped is not open_hands


def test_a_deal_cannot_be_removed_for_as_long_as_it_is_homework(database, teacher, join, now):
    sitting, anna = carelessly_played(), join("Anna")
    set_deal(teacher, "Deal", ArrangedDeal(sitting.deal.rewind(0), 0).to_json(), now.date(), "")
    (task,) = tasks_of(teacher.progress, teacher.class_id)
    games = Games(database, anna.learner)
    key = stored(games, sitting, now)
    link_sitting(anna, task.homework.id, key.sitting)
    remove_deal(games, key)
    assert results(teacher)["Anna"].state == "done" and load_stored(games, key)
    drop_homework(teacher, task.homework.id)
    remove_deal(games, key)
    assert load_stored(games, key) is None


def test_a_deal_follows_its_pupil_to_another_code(database, teacher, join, now):
    sitting = carelessly_played()
    set_deal(teacher, "Deal", ArrangedDeal(sitting.deal.rewind(0), 0).to_json(), now.date(), "")
    (task,) = tasks_of(teacher.progress, teacher.class_id)
    phone, laptop = join("Anna"), Browser(database, "laptop").progress(now)
    key = stored(Games(database, phone.learner), sitting, now)
    link_sitting(phone, task.homework.id, key.sitting)
    laptop.set_bookmark("any", {})
    Codes(database).join(Browser(database, "Anna"), laptop.learner)
    assert sitting_for(laptop, task.homework.id)
    assert results(teacher)["Anna"].state == "done"


@pytest.mark.parametrize("preset", ["schafkopf", "sheepshead"])
def test_every_situation_can_be_set_and_comes_back_as_it_was(preset):
    rules = load_rules(preset)
    for situation in situations_at(rules).values():
        arranged = ArrangedDeal(situation.deal(rules, 1, Random(1)), 1, "Pub", open_hands=True)
        back = ArrangedDeal.from_json(arranged.to_json())
        assert (back[1:], back.deal.view(1)) == (arranged[1:], arranged.deal.view(1))


def test_the_misconception_of_the_most_pupils_comes_first_with_its_lesson(teacher, join, now):
    set_items(teacher, "lesson", ["wenz", "sheepshead-cards"], now.date(), "")
    anna, bert = join("Anna"), join("Bert")
    for pupil, lesson, idea in (
        *[(anna, "wenz", "must-trump")] * 5,
        (anna, "wenz", "king-above-ten"),
        (bert, "wenz", "king-above-ten"),
        (bert, "sheepshead-cards", "jacks-on-top"),
        (bert, "wenz", "of-a-later-version"),
    ):
        answer(pupil, "lesson", lesson, "any", now, misconception=idea)
    assert [(it[0], it.lesson.id, dict(it.times)) for it in overview(teacher).findings()] == [
        ("king-above-ten", "trump-order", {"Anna": 1, "Bert": 1}),
        ("must-trump", "following-suit", {"Anna": 5}),
        ("jacks-on-top", "sheepshead-cards", {"Bert": 1}),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_misconception_has_plain_words_and_a_lesson(language):
    mended = {idea for lesson in all_lessons() for cell in lesson.cells for idea in cell.traps}
    assert mended == set(MISCONCEPTIONS)
    words = Wording(language, catalogue=CATALOGUE)
    assert len({words(f"belief.{id}") for id in MISCONCEPTIONS}) == len(MISCONCEPTIONS)


def test_the_teacher_sees_nothing_that_is_no_task_of_his_class(
    database, teacher, lesson, join, now
):
    anna, other = join("Anna"), library().lessons["wenz"]
    rival = Browser(database, "rival").progress(now)
    group = Classes(rival).create("Other class", "Max", now)
    Classes(anna).join(group.code, "Annie", now)
    set_items(Teacher(rival, group.id), "lesson", [other.id], now.date(), "")
    pass_cell(anna, other, other.cells[0])
    for source, item in (("lesson", other.id), ("review", lesson.id), ("exam", lesson.id)):
        answer(anna, source, item, "predict", now, misconception=PLAIN_UNTER)
    stored(Games(database, anna.learner), carelessly_played(), now)
    seen = overview(teacher)
    assert [(name, result) for name, _, result in seen.entries()] == [("Anna", Result("new"))]
    assert results(Teacher(rival, group.id))["Annie"].wrong == 1


def test_leaving_ends_it_and_loses_the_pupil_nothing(teacher, lesson, join, now):
    anna, tasks = join("Anna"), tasks_of(teacher.progress, teacher.class_id)
    answer(anna, "lesson", lesson.id, "predict", now, misconception=PLAIN_UNTER)
    with pytest.raises(ClassRefusedError, match="not-yours"):
        class_results(Teacher(join("Bert"), teacher.class_id), tasks, UTC)
    Classes(anna).leave(teacher.class_id)
    assert (list(results(teacher)), overview(teacher).findings()) == (["Bert"], [])
    assert tasks_of(anna, teacher.class_id) == []
    assert own_results(anna, tasks, UTC)[0].wrong == 1


def test_pupils_are_told_of_each_thing_that_a_result_holds():
    told = {
        "state": "how far you are",
        "step": "how far you are",
        "wrong": "how many answers were wrong",
        "shown": "where you had the solution shown",
        "is_late": "whether you were on time",
        "misconceptions": "which wrong idea",
        "payout": "whether you won",
        "was_helped": "took help",
        "lessons": "kind of your mistakes",
    }
    words = Wording(catalogue=CATALOGUE)
    notice = words("class.sees-lessons") + words("class.sees-deals")
    assert all(told[field] in notice for field in Result._fields)

"""The quiz with simulated learners. benchmarks/placement.py adds careless ones."""

from random import Random

import pytest

from schafkopf_tutor.learning.course import next_lesson
from schafkopf_tutor.learning.course.placement.diagnosis import Answered, Diagnosis
from schafkopf_tutor.learning.course.placement.papers import paper_of, written_papers
from schafkopf_tutor.learning.course.placement.quiz import Quiz
from schafkopf_tutor.learning.course.placement.syllabus import Syllabus, syllabus_of
from schafkopf_tutor.learning.course.skills import scheduled_skills
from schafkopf_tutor.learning.exercises.check import question_faults
from schafkopf_tutor.learning.exercises.kinds import parse_question
from schafkopf_tutor.learning.exercises.kinds.basis.any_table import TRUE_ANYWHERE
from schafkopf_tutor.learning.exercises.misconceptions import MISCONCEPTIONS
from schafkopf_tutor.learning.exercises.rule_model import ENGINE
from tests.support.believers import answer_of, placed
from tools.papers.search import MOST_CHOICES

each_track = pytest.mark.parametrize("track", written_papers())


def prepared(track):
    syllabus = syllabus_of(track)
    return syllabus, paper_of(syllabus)


@each_track
def test_every_question_of_a_paper_is_sound(track):
    _, paper = prepared(track)
    assert [fault for probe in paper for fault in question_faults(probe.question)] == []
    assert max(len(probe.question.choices()) for probe in paper) <= MOST_CHOICES


@each_track
def test_who_knows_the_rules_may_skip_only_what_was_asked(track):
    syllabus, paper = prepared(track)
    diagnosis = placed(ENGINE, syllabus, paper, Random(0))
    assert (diagnosis.wrong, diagnosis.wrong_ideas) == ([], ())
    assert diagnosis.known
    traps = {trap for lesson in diagnosis.known for cell in lesson.cells for trap in cell.traps}
    assert traps.isdisjoint(diagnosis.untested)


@each_track
def test_every_misconception_is_found_and_keeps_its_lessons(track):
    (syllabus, paper), rng = prepared(track), Random(track)
    for idea in syllabus.homes:
        diagnosis = placed(MISCONCEPTIONS[idea], syllabus, paper, rng)
        assert [(it.idea, it.reply.id) for it in diagnosis.wrong_ideas] == [(idea, idea)]
        assert not any(idea in cell.traps for lesson in diagnosis.known for cell in lesson.cells)


@pytest.mark.parametrize("idea", ["sow-may-hide", "four-let-you-withhold"])
def test_two_that_give_the_same_answer_are_told_apart_by_a_follow_up(idea):
    syllabus, _ = prepared("schafkopf")
    sought = {"ask": "legal-cards", "contract": "sauspiel-G", "trick": "GK"}
    probe = syllabus.probe(parse_question({**sought, "hand": "GA GZ G9 G7 SK"}))
    first = placed(MISCONCEPTIONS[idea], syllabus, [probe], Random(0), most=1)
    assert (len(first.suspects(first.wrong[0])), first.wrong_ideas) == (2, ())
    second = placed(MISCONCEPTIONS[idea], syllabus, [probe], Random(0), most=2)
    assert [found.idea for found in second.wrong_ideas] == [idea]


def test_not_knowing_blames_nothing_and_skips_nothing():
    syllabus, paper = prepared("schafkopf")
    diagnosis = Diagnosis(syllabus, [Answered(probe, None) for probe in paper])
    assert (diagnosis.wrong_ideas, diagnosis.known) == ((), ())


def test_lessons_without_a_paper_are_tested_from_their_drills(lessons):
    syllabus = Syllabus("evening-class", (lessons["following-suit"],))
    diagnosis = placed(MISCONCEPTIONS["must-trump"], syllabus, [], Random(0))
    assert [found.idea for found in diagnosis.wrong_ideas] == ["must-trump"]
    assert placed(ENGINE, syllabus, [], Random(0)).untested == ()


def test_a_quiz_is_kept_between_visits_and_ends_when_all_is_tested(progress, now):
    rng = Random(0)
    Quiz(progress, "schafkopf").start(rng)
    while (quiz := Quiz(progress, "schafkopf")).question:
        quiz.answer(answer_of(ENGINE, quiz.question, rng), rng)
    assert (quiz.answered, quiz.limit, quiz.diagnosis().untested) == (21, 21, ())
    known = quiz.skippable()
    quiz.skip(now, now.date())
    assert quiz.skippable() == []
    assert next_lesson(progress) not in known
    later = {(it.lesson.id, (it.due - now.date()).days) for it in scheduled_skills(progress)}
    assert later == {(lesson.id, 8) for lesson in known}


def test_who_believes_that_one_may_never_run_away_gets_no_full_score(progress):
    quiz, rng = Quiz(progress, "schafkopf"), Random(0)
    quiz.start(rng)
    while quiz.question:
        quiz.answer(answer_of(MISCONCEPTIONS["no-running-away"], quiz.question, rng), rng)
    assert [it.idea for it in quiz.diagnosis().wrong_ideas] == ["no-running-away"]


def test_the_sheepshead_quiz_tests_the_basic_rules_too():
    assert {*TRUE_ANYWHERE, "pictures-count-ten"} <= set(syllabus_of("sheepshead").homes)


def test_a_stopped_quiz_goes_on_with_what_is_untested(progress):
    quiz, rng = Quiz(progress, "schafkopf"), Random(0)
    quiz.start(rng)
    quiz.answer(answer_of(ENGINE, quiz.question, rng), rng)
    quiz.stop()
    quiz.go_on(rng)
    assert not quiz.syllabus.probe(quiz.question).exposes.isdisjoint(quiz.diagnosis().untested)

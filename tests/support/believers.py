"""Simulated learners: one who knows the rules, or one who holds a single misconception."""

from schafkopf_tutor.learning.course.placement.choice import next_probe
from schafkopf_tutor.learning.course.placement.diagnosis import Answered, Diagnosis
from schafkopf_tutor.learning.course.placement.papers import quiz_length
from schafkopf_tutor.learning.exercises.question import NONE
from schafkopf_tutor.learning.exercises.work import current, start, step
from schafkopf_tutor.shared.scene import Answer


def answer_of(model, question, rng):
    """As he would click it. None if what he believes is not on offer."""
    believed = question.answer_by(model)
    if question.shape == "card" and believed.cards:
        return Answer(cards=(rng.choice(believed.cards),))
    if believed.cards or (question.shape == "cards" and not question.may_be_none):
        return believed
    choice = believed.choice or NONE
    return Answer(choice) if choice in question.choices() else None


def worked(model, question, rng):
    """His work up to the end or to his first mistake, and the last judgement."""
    work = start(question)
    while not (work.is_done or work.wrong):
        work, judgement = step(question, work, answer_of(model, current(question, work), rng))
    return work, judgement


def placed(model, syllabus, paper, rng, slips=0.0, most=None):
    """The diagnosis after a whole quiz. With `slips`, he does not know that share of answers."""
    diagnosis, most = Diagnosis(syllabus, []), most or quiz_length(syllabus)
    while len(diagnosis.answers) < most and (probe := next_probe(diagnosis, paper, rng)):
        answer = None if rng.random() < slips else answer_of(model, probe.question, rng)
        diagnosis = Diagnosis(syllabus, [*diagnosis.answers, Answered(probe, answer)])
    return diagnosis

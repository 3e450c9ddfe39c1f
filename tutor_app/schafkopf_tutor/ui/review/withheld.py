"""The finished deals whose figures must not be shown yet."""

from schafkopf_tutor.learning.exam.rehearsal import rehearsal_of, unfinished_exams
from schafkopf_tutor.store.games import DealKey
from schafkopf_tutor.ui.visit import Visit


def asked_in_exam(visit: Visit) -> set[DealKey]:
    """The deals whose points or price an exam is still asking for."""
    exams = (it.controller for it in unfinished_exams(visit.progress, visit.games, visit.now))
    return {
        DealKey(exam.id, exam.sitting.number)
        for exam in exams
        if rehearsal_of(visit.progress, visit.games, exam).task
    }

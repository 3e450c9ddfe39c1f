"""The one finished deal whose figures must not be shown yet."""

from schafkopf_tutor.exam.rehearsal import Rehearsal, exam_key, saved_marks
from schafkopf_tutor.play.session import Session
from schafkopf_tutor.progress.games import DealKey
from schafkopf_tutor.ui.visit import Visit


def asked_in_exam(visit: Visit) -> DealKey | None:
    """The deal whose points or price the exam is still asking for."""
    latest = visit.games.latest("exam")
    if latest is None:
        return None
    session = Session.resume(visit.games, latest[0], visit.now)
    marks = saved_marks(visit.progress, exam_key(visit.games, session.id))
    is_asked = Rehearsal(session.sitting, marks).task is not None
    return DealKey(session.id, session.sitting.number) if is_asked else None

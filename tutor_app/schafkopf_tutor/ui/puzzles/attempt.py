"""A puzzle's table. After a wrong card it plays out what follows, and then offers another try."""

from dataclasses import replace

import streamlit as st

from schafkopf.text.wording import Wording
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.learning.exercises.work import Work, current
from schafkopf_tutor.learning.puzzles.kinds.proved import ProvedQuestion
from schafkopf_tutor.learning.puzzles.kinds.scenes import open_scene, played_scenes, summary_scene
from schafkopf_tutor.learning.puzzles.results import result_of, shown_move
from schafkopf_tutor.shared.scene import Answer, Choice, Message, Scene
from schafkopf_tutor.ui.exercise import Place, saved_work, show_exercise
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.visit import Visit

_RETRY = "retry"
_LOOK_SECONDS = 2.5


def show_answering(visit: Visit, place: Place, question: Question) -> Work:
    words = visit.words_at(question.table, question.learner)
    work, memory = saved_work(visit.progress, place, question), f"{place.key}/refuted"
    # A wrong card from an earlier visit is not played out again.
    seen = st.session_state.setdefault(memory, work.wrong)

    def retry(_: Answer | None = None) -> None:
        st.session_state[memory] = work.wrong

    if work.wrong != seen and (scenes := _refutation(question, work, words)):
        # The exercise's own key, so that the table stays in place.
        key = place.table_key
        show_scene(scenes[-1], key=key, words=words, on_answer=retry, lead_in=scenes[:-1])
        return work
    retry()

    def done(finished: Work) -> None:
        visit.progress.add_attempt(result_of(finished, place.item, place.cell, visit.now()))

    def shown(before: Work) -> None:
        visit.progress.add_attempt(shown_move(before, place.item, place.cell, visit.now()))

    return show_exercise(visit, place, question, on_done=done, on_shown=shown)


def _refutation(question: Question, work: Work, words: Wording) -> list[Scene]:
    if work.is_done or not work.wrong or not isinstance(question, ProvedQuestion):
        return []
    wrong, seat = work.wrong[-1].answer, question.learner
    if (found := question.refutation(work.answers, wrong)) is None:
        return []
    reply = current(question, work).judge(wrong).reply
    title, caption = words("exercise.not-yet"), words.say(found.caption)
    opening = replace(open_scene(found.start, seat, words), prompt=" ", pause=_LOOK_SECONDS)
    scenes = [opening] if found.is_imagined else []
    scenes += played_scenes(found.start, found.end, seat, words)
    bill = found.end.bill
    assert bill is not None and reply is not None
    last = replace(
        summary_scene(found.start, found.end, seat, words),
        messages=(
            Message(words.say(reply), "bad", title),
            Message(f"{caption} {words.say(bill.result)}"),
        ),
        choices=(Choice(_RETRY, words("puzzle.retry")),),
    )
    return [*(replace(it, messages=(Message(caption, "bad", title),)) for it in scenes), last]

"""Says under whose rules a question was dealt."""

import streamlit as st

from schafkopf.rules.ruleset import Rules
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.own_rules.choice import last_choice
from schafkopf_tutor.learning.course.cell import (
    DrillCell,
)
from schafkopf_tutor.learning.course.dealer import follows, own_options
from schafkopf_tutor.learning.course.lesson import Lesson
from schafkopf_tutor.learning.exercises.question import Question
from schafkopf_tutor.shared.house_rules.fields import differences
from schafkopf_tutor.shared.house_rules.titles import preset_title, table_title
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit


def show_drill_rules(visit: Visit, lesson: Lesson, cell: DrillCell, question: Question) -> None:
    """Nothing for a learner whose table changes nothing."""
    own = last_choice(visit.progress)
    options = own_options(lesson, cell, own.rules)
    if not options:
        return
    words = visit.words_at(own.rules)
    if not follows(question, options):
        st.caption(as_text(words("learn.not-own-table", table=table_title(words, *own))))
        return
    key = "learn.own-table" if question.table.options == own.rules.options else "learn.own-but"
    with st.expander(as_text(words(key, table=table_title(words, *own))), type="compact"):
        st.markdown("\n".join(f"- {words.say(it)}" for it in differences(question.table)))


def show_question_rules(words: Wording, rules: Rules) -> None:
    """For a question that stands outside any lesson."""
    changes = differences(rules)
    title = words("placement.rules", table=preset_title(words, rules.preset))
    st.caption("  \n".join((title, *(f"**{words.say(change)}**" for change in changes))))

"""The form in which a teacher chooses the deals of a duplicate."""

from random import SystemRandom

import streamlit as st

from schafkopf.rules.refusals import RuleError
from schafkopf_tutor.games.imports.codes import LONGEST_LINK
from schafkopf_tutor.learning.classes.arranged import ArrangedDeal
from schafkopf_tutor.learning.room.duplicate import MOST_DEALS, programme
from schafkopf_tutor.learning.room.links import linked_setups
from schafkopf_tutor.store.classes import ClassRefusedError, Teacher
from schafkopf_tutor.store.duplicates import Duplicates
from schafkopf_tutor.store.homework import homework_of
from schafkopf_tutor.store.slides import Slides
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

_USUAL_DEALS = 4
_LONGEST_LINKS = LONGEST_LINK * MOST_DEALS


def ask_programme(visit: Visit, teacher: Teacher) -> None:
    words = visit.words
    st.write(words("duplicate.intro"))
    usual, own = st.columns(2, gap="large")
    with usual:
        table = choose_table(visit)
        count = st.slider(words("duplicate.how-many"), 1, MOST_DEALS, _USUAL_DEALS)
        hints = st.checkbox(words("duplicate.allow-hints"))
    with own:
        links = st.text_area(words("duplicate.links"), max_chars=_LONGEST_LINKS, key="deal-links")
        st.caption(words("duplicate.links-how"))
        tasks = {
            it.id: it for it in homework_of(visit.progress, teacher.class_id) if it.kind == "deal"
        }
        chosen = []
        if tasks:
            label = words("duplicate.from-homework")
            chosen = st.multiselect(
                label, tasks, format_func=lambda id: tasks[id].item, placeholder=""
            )
    if not st.button(words("duplicate.create"), type="primary", key="create-duplicate"):
        return
    try:
        arranged = linked_setups(links, MOST_DEALS)
        arranged += [ArrangedDeal.from_json(tasks[id].data).deal.setup for id in chosen]
        plan = programme(table.rules, table.name, hints, arranged, count, SystemRandom())
        Duplicates(teacher).create(plan.model_dump(mode="json"), visit.now())
    except (ClassRefusedError, RuleError) as error:
        st.error(as_text(words.say(error.why)))
        return
    # The phones are to show the chairs.
    Slides(teacher).show(None)
    st.rerun()

"""The duplicate as the teacher runs it, and as a pupil follows it."""

from datetime import UTC

import streamlit as st

from schafkopf.text.formats import short_date
from schafkopf_tutor.learning.room.comparison import Comparison
from schafkopf_tutor.learning.room.duplicate import end_duplicate, start_parties, with_news
from schafkopf_tutor.learning.room.scores import chair_name, party_name
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.store.classes import Class, Teacher, pupils_topic
from schafkopf_tutor.store.duplicates import (
    Chair,
    Duplicates,
    SavedDuplicate,
    duplicate_topic,
    read_duplicate,
)
from schafkopf_tutor.ui.live import follow
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.refusals import callback, show_refusal
from schafkopf_tutor.ui.room.address import DUPLICATE, View, number_in_address, query
from schafkopf_tutor.ui.room.chairs import offer_chairs, offer_random_seating, show_parties
from schafkopf_tutor.ui.room.programme import ask_programme
from schafkopf_tutor.ui.room.scores import show_scores
from schafkopf_tutor.ui.safety import as_text, guarded
from schafkopf_tutor.ui.visit import Visit

_WAITED = "room/waited-for"
# The browser has to leave by itself: a live update under way would undo `st.switch_page`.
_FOLLOW_LINK = """<script>{
const id = %d;
// A live update can still overtake the click, and then the link stays on the page.
const press = (link) => {
  if (!link.isConnected) return;
  link.click();
  setTimeout(press, 5000, link);
};
const follow = (tries) => {
  const link = document.querySelector(".st-key-to-party a");
  if (!link) return tries && setTimeout(follow, 100, tries - 1);
  if (window.ledToDuplicate !== id) press(link);
  window.ledToDuplicate = id;
};
follow(50);
}</script>"""


@st.fragment
@guarded
def show_for_teacher(visit: Visit, group: Class) -> None:
    words, database = visit.words, visit.progress.database
    teacher = Teacher(visit.progress, group.id)
    follow(duplicate_topic(group.id), pupils_topic(group.id))
    show_refusal(words)
    latest = read_duplicate(database, group.id)
    if latest and not latest.is_over:
        _show_running(visit, group, Comparison(with_news(database, latest)))
        return
    with st.expander(words("duplicate.new"), latest is None, icon=":material/add:"):
        ask_programme(visit, teacher)
    if latest:
        _show_ended(
            visit, group, read_duplicate(database, group.id, number_in_address(DUPLICATE)) or latest
        )


def show_for_pupil(visit: Visit, group: Class, saved: SavedDuplicate) -> None:
    words, learner = visit.words, visit.progress.learner
    comparison = Comparison(with_news(visit.progress.database, saved))
    chair = saved.chair_of(learner)
    _show_heading(visit, comparison)
    show_refusal(words)
    if not saved.is_over and chair and chair.party in saved.started:
        _lead_to_party(visit, comparison, chair)
    elif not saved.is_over:
        st.session_state[_WAITED] = saved.id
        offer_chairs(visit, group, comparison)
    show_scores(visit, group, comparison, comparison.open_to(learner))


def _lead_to_party(visit: Visit, comparison: Comparison, chair: Chair) -> None:
    """One who has been waiting on this page is taken there at once."""
    words, saved = visit.words, comparison.saved
    if comparison.finished_by(chair.party) == comparison.count:
        st.success(words("duplicate.you-are-done"))
        return
    place = f"{party_name(words, chair.party)}, {chair_name(words, chair.player)}"
    label, icon = words("duplicate.to-party", place=place), ":material/playing_cards:"
    with st.container(key="to-party"):
        address = {"table": saved.started[chair.party].code}
        st.page_link(page("friends"), label=label, icon=icon, query_params=address)
    if st.session_state.get(_WAITED) == saved.id:
        st.html(_FOLLOW_LINK % saved.id, unsafe_allow_javascript=True)


def _show_heading(visit: Visit, comparison: Comparison) -> None:
    words, plan = visit.words, comparison.programme
    day = comparison.saved.created_at.replace(tzinfo=UTC).astimezone(visit.zone).date()
    st.subheader(words("duplicate.title", date=short_date(day, words.language)), anchor=False)
    terms = (
        table_title(words, plan.table_name, plan.rules),
        words("duplicate.deals", count=comparison.count),
        words("duplicate.with-hints" if plan.hints else "duplicate.without-hints"),
    )
    st.caption(as_text(" · ".join(terms)))


def _show_running(visit: Visit, group: Class, comparison: Comparison) -> None:
    words, saved = visit.words, comparison.saved
    teacher = Teacher(visit.progress, group.id)
    _show_heading(visit, comparison)
    offer_random_seating(visit, teacher, comparison)
    show_parties(visit, teacher, comparison)
    with st.container(horizontal=True, vertical_alignment="center"):
        if saved.waiting:
            st.button(
                words("duplicate.start", count=len(saved.waiting)),
                icon=":material/play_arrow:",
                type="primary",
                key="start-parties",
                on_click=callback(start_parties, teacher, saved, visit.now()),
            )
        if not saved.started:
            cancel = callback(Duplicates(teacher).remove, saved.id)
            st.button(words("duplicate.cancel"), key="cancel-duplicate", on_click=cancel)
        else:
            with st.popover(words("duplicate.end"), key="end-duplicate"):
                st.write(words("duplicate.end-means"))
                end = callback(end_duplicate, teacher, saved.id)
                st.button(words("duplicate.really-end"), key="really-end", on_click=end)
    if saved.started:
        # His computer may be the one at the projector.
        is_early = st.toggle(words("duplicate.look-ahead"), key="look-ahead")
        numbers = range(comparison.count) if is_early else comparison.open_to_all
        show_scores(visit, group, comparison, numbers)


def _show_ended(visit: Visit, group: Class, saved: SavedDuplicate) -> None:
    words, comparison = visit.words, Comparison(saved)
    duplicates = Duplicates(Teacher(visit.progress, group.id))
    _show_heading(visit, comparison)
    show_scores(visit, group, comparison, range(comparison.count))
    with st.container(horizontal=True, vertical_alignment="center"):
        for id, created in duplicates.dates().items():
            day = created.replace(tzinfo=UTC).astimezone(visit.zone).date()
            if id != saved.id:
                address = query(group.id, View.DUPLICATE, duplicate=id)
                label = words("duplicate.title", date=short_date(day, words.language))
                st.page_link(
                    page("room"), label=label, icon=":material/history:", query_params=address
                )
        with st.popover(words("duplicate.remove"), type="tertiary"):
            remove = callback(duplicates.remove, saved.id)
            st.button(words("duplicate.really-remove"), key="really-remove", on_click=remove)

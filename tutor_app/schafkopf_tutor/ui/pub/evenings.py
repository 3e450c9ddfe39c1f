"""Starting an evening, and the list of the earlier ones."""

import secrets
from collections.abc import Sequence

import streamlit as st

from schafkopf.rules.presets import changed_options
from schafkopf.rules.ruleset import Rules
from schafkopf.text.formats import listed, short_date
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.pub.evening import Evening, player_names
from schafkopf_tutor.games.pub.evenings import Evenings
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.store.names import MAX_NAME
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

EVENING, ALL = "evening", "all"
"""The query parameter, and its value for this page."""


def show_evenings(visit: Visit, evenings: Evenings) -> None:
    earlier = evenings.all()
    st.title(visit.words("evening.title"), anchor=False)
    table = choose_table(visit)
    words, last = visit.words_at(table.rules), next(iter(earlier.values()), None)
    st.caption(words("evening.follows-table"))
    typed = ask_names(words, table.rules, last.names if last else (), "start", "evening.start")
    if typed is not None:
        try:
            names = player_names(table.rules, typed)
        except RefusedError as refused:
            st.error(as_text(words.say(refused.why)))
        else:
            id, now = secrets.token_hex(6), visit.now()
            evening = Evening(
                preset=table.rules.preset,
                options=changed_options(table.rules),
                table_name=table.name,
                names=names,
                started_at=now,
                saved_at=now,
            )
            evenings.add(id, evening)
            st.query_params.from_dict({EVENING: id})
            st.rerun()
    if earlier:
        st.subheader(words("evening.earlier"), anchor=False)
    with st.container(key="evenings", gap="xsmall"):
        for id, evening in earlier.items():
            label = as_text(f"{day_of(visit, evening)} · {listed(evening.names, words.language)}")
            st.page_link(page("score"), label=label, query_params={EVENING: id})


def ask_names(
    words: Wording, rules: Rules, names: Sequence[str], key: str, button: str
) -> list[str] | None:
    """What was typed, once it is sent. Nothing waits for the server before that."""
    with st.form(f"names-{key}", border=False, enter_to_submit=False):
        st.markdown(words("evening.names"))
        with st.container(key="names"):
            typed = [
                st.text_input(
                    words("evening.player" if at < rules.seats else "evening.extra", number=at + 1),
                    names[at] if at < len(names) else "",
                    max_chars=MAX_NAME,
                    key=f"name-{key}-{at}",
                    autocomplete="off",
                )
                for at in range(rules.seats + 1)
            ]
        is_sent = st.form_submit_button(words(button), type="primary", width="stretch")
    return typed if is_sent else None


def day_of(visit: Visit, evening: Evening) -> str:
    return short_date(evening.started_at.astimezone(visit.zone).date(), visit.language)

"""Opening a party, entering a code, and the parties that the learner is in."""

import streamlit as st

from schafkopf.rules.game import usual_game
from schafkopf_tutor.games.party import seats
from schafkopf_tutor.games.party.parties import new_secret
from schafkopf_tutor.games.party.party import Party
from schafkopf_tutor.games.party.terms import LONGEST_NAME, Terms
from schafkopf_tutor.games.play.agreement import Agreement
from schafkopf_tutor.games.play.sitting import Aids
from schafkopf_tutor.shared.house_rules.titles import table_title
from schafkopf_tutor.shared.html import tag
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.shared.short_codes import spelled
from schafkopf_tutor.ui.banner import show_banner
from schafkopf_tutor.ui.friends.requests import PARAMETER, parties_of
from schafkopf_tutor.ui.house_rules.chooser import choose_table
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.preferences import choose_bots
from schafkopf_tutor.ui.profiles import shown_name
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.scroll import rerun_from_top
from schafkopf_tutor.ui.visit import Visit


def show_start(visit: Visit) -> None:
    words, learner = visit.words, visit.progress.learner
    with st.container(key="reading"):
        heading = st.container(key="felt-play")
        _show_own(visit, parties_of(visit).of(learner))
        table = choose_table(visit)
        with heading:
            cards = usual_game(table.rules).order.trumps[: table.rules.seats]
            title, line = tag("h1", words("party.title")), tag("p", words("party.line"))
            show_banner(visit.words_at(table.rules), cards, title, line)
        choose_bots(visit)
        with st.form("open-party", border=False):
            aids = _choose_aids(visit)
            name = ask_name(visit)
            is_wanted = st.form_submit_button(words("party.open"), type="primary", key="open-party")
        if is_wanted:
            agreement = Agreement.at("party", table.rules, table.name, bots=visit.settings.bots)
            _open(visit, Terms(agreement=agreement, aids=aids, secret=new_secret()), name)
        _enter_code(visit)


def ask_name(visit: Visit) -> str:
    usual = shown_name(visit)[:LONGEST_NAME] if visit.learners else ""
    label = visit.words("party.name")
    return st.text_input(label, usual, max_chars=LONGEST_NAME, key="party-name", width=320)


def _choose_aids(visit: Visit) -> Aids:
    with st.container(gap="xxsmall"):
        st.markdown(visit.words("party.allowed"))
        labels = {aid: visit.words(f"party.aid-{aid}") for aid in Aids._fields}
        return Aids(*(st.toggle(label, True, key=f"aid-{aid}") for aid, label in labels.items()))


def _open(visit: Visit, terms: Terms, name: str) -> None:
    host = visit.progress.learner
    try:
        party = parties_of(visit).open(host, terms, lambda it: seats.join(it, host, name, True))
    except RefusedError as error:
        st.warning(as_text(visit.words.say(error.why)))
    else:
        st.query_params[PARAMETER] = party.code
        rerun_from_top()


def _enter_code(visit: Visit) -> None:
    words = visit.words
    with st.form("party-code"), st.container(horizontal=True, vertical_alignment="bottom"):
        code = st.text_input(words("party.have-code"), placeholder="XXXX-XXXX", autocomplete="off")
        if st.form_submit_button(words("party.go"), key="enter-party"):
            st.query_params[PARAMETER] = code
            rerun_from_top()


def _show_own(visit: Visit, parties: list[Party]) -> None:
    words = visit.words
    with st.container(key="own-parties", gap="xxsmall"):
        for party in parties:
            agreement = party.terms.agreement
            names = ", ".join(sorted(member.name for member in party.members.values()))
            parts = table_title(words, agreement.table_name, agreement.rules), names
            label = words("party.back-to", table=" · ".join(filter(None, parts)))
            st.page_link(
                page("friends"),
                label=as_text(f"{label} ({spelled(party.code)})"),
                icon=":material/play_arrow:",
                query_params={PARAMETER: party.code},
            )

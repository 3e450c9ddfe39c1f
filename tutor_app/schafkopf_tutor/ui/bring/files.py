"""Games from a file or from pasted text: pick a deal and a seat, and review it."""

import streamlit as st

from schafkopf.records.reader import MAX_FILE_MEGABYTES
from schafkopf.records.replay import load_deal
from schafkopf.rules.deal import Deal
from schafkopf.rules.refusals import RuleError
from schafkopf.text.wording import Wording
from schafkopf_tutor.games.analysis.position import PARAMETER as POSITION_PARAMETER
from schafkopf_tutor.games.analysis.position import Moment
from schafkopf_tutor.games.board import link as board_link
from schafkopf_tutor.games.imports.codes import code_in
from schafkopf_tutor.games.imports.link import PARAMETER
from schafkopf_tutor.games.imports.shelf import EXAMPLE, Item, Shelf, read_shelf
from schafkopf_tutor.games.imports.source import Source
from schafkopf_tutor.games.imports.table_link import TABLE_PARAMETER
from schafkopf_tutor.learning.studies.link import study_query
from schafkopf_tutor.shared.scene import Row, Scene, faces
from schafkopf_tutor.ui.address import place_in_address
from schafkopf_tutor.ui.bring.upload import ask_file
from schafkopf_tutor.ui.felt import show_scene
from schafkopf_tutor.ui.navigation import page
from schafkopf_tutor.ui.position_tools import show_position_tools
from schafkopf_tutor.ui.review import open_review
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

# Not the widgets' own state, which is dropped during a review.
_SHELF, _READ, _CHOSEN, _PLAYER = "bring-shelf", "bring-read", "bring-chosen", "bring-player"
_DEAL = "deal"
"""The query parameter. It outlasts a restart of the server, which the file does not."""
_FAULTS_SHOWN = 50
_FAULTS_IN_SIGHT = 3


def show_files(visit: Visit) -> None:
    words = visit.words
    source, found = st.columns([1, 1.35], gap="medium")
    with source:
        st.markdown(words("bring.intro"))
        label = words("bring.file", limit=MAX_FILE_MEGABYTES)
        file = ask_file(words, label, "game-file", MAX_FILE_MEGABYTES)
        label, icon = words("bring.paste"), ":material/content_paste:"
        with st.expander(label, icon=icon, key="pasting"), st.form("pasted", border=False):
            text = st.text_area(label, key="game-text", label_visibility="collapsed")
            is_pasted = st.form_submit_button(words("bring.read"), key="read-pasted")
    with found:
        if is_pasted and (code := code_in(text, PARAMETER)):
            st.query_params.from_dict({PARAMETER: code})
            st.rerun()
        elif is_pasted and (code := code_in(text, TABLE_PARAMETER)):
            st.switch_page(page("table"), query_params={TABLE_PARAMETER: code})
        elif is_pasted and (query := _board_in(text)):
            st.switch_page(page("board"), query_params=query)
        elif is_pasted and (query := study_query(text)):
            st.switch_page(page("studies"), query_params=query)
        elif is_pasted or (text and _DEAL in st.query_params and _SHELF not in st.session_state):
            # After a restart of the server, the browser still holds what was pasted.
            _read(text, words)
        elif file and file.file_id != st.session_state.get(_READ):
            _read(file.getvalue(), words)
            st.session_state[_READ] = file.file_id
        shelf: Shelf | RuleError | None = st.session_state.get(_SHELF)
        if isinstance(shelf, RuleError):
            st.error(as_text(words.say(shelf.why)))
        elif shelf:
            _show_shelf(visit, shelf)
        elif _DEAL in st.query_params:
            st.info(words("bring.file-gone"), icon=":material/upload_file:")
        else:
            with st.container(border=True):
                st.markdown(words("bring.formats"))
                st.code(EXAMPLE, None, wrap_lines=True)
                st.caption(words("bring.example-note"))
                if st.button(words("bring.example"), icon=":material/play_arrow:", key="example"):
                    _read(EXAMPLE, words)
                    st.rerun()


def _board_in(text: str) -> dict[str, str]:
    names = (board_link.PARAMETER, POSITION_PARAMETER)
    return {name: code for name in names if (code := code_in(text, name))}


def _read(data: bytes | str, words: Wording) -> None:
    bar, is_resumed = st.empty(), _SHELF not in st.session_state
    try:
        shelf = read_shelf(data, lambda share: bar.progress(share, words("bring.reading")))
        st.session_state[_SHELF] = shelf
    except RuleError as error:
        st.session_state[_SHELF] = error
    st.session_state[_CHOSEN] = place_in_address(_DEAL) if is_resumed else 0
    bar.empty()


def _show_shelf(visit: Visit, shelf: Shelf) -> None:
    words, items = visit.words, shelf.items
    if shelf.faults:
        is_open = not items or len(shelf.faults) <= _FAULTS_IN_SIGHT
        title = words("bring.faults", count=len(shelf.faults))
        with st.expander(title, is_open, icon=":material/warning:"):
            for line, why in shelf.faults[:_FAULTS_SHOWN]:
                st.markdown(f"**{words('bring.from-line', line=line)}:** {as_text(words.say(why))}")
            if more := len(shelf.faults[_FAULTS_SHOWN:]):
                st.caption(words("bring.more-faults", count=more))
    if shelf.stopped_at:
        st.warning(words("bring.stopped", line=shelf.stopped_at))
    if not items:
        return
    st.session_state["brought-deal"] = min(st.session_state[_CHOSEN], len(items) - 1)
    chosen = st.selectbox(
        words("bring.deal", count=len(items)),
        range(len(items)),
        format_func=lambda number: f"{items[number].title(words)} ({number + 1}/{len(items)})",
        key="brought-deal",
        on_change=lambda: st.session_state.update({_CHOSEN: st.session_state["brought-deal"]}),
    )
    st.query_params[_DEAL] = str(chosen + 1)
    _show_item(visit, items[chosen])


def _show_item(visit: Visit, item: Item) -> None:
    deal = load_deal(item.entry.record_or_raise())
    words = visit.words_at(deal.rules)
    seat = _ask_seat(item, deal, words)
    if (
        st.button(
            words("bring.review"),
            type="primary",
            icon=":material/search:",
            key="review-brought",
            disabled=seat is None,
        )
        and seat is not None
    ):
        open_review(visit, deal, seat, source=Source.of(item.entry))
    rows = (
        Row(faces(deal.order.sort(hand), deal.order), item.player(at, words), small=True)
        for at, hand in enumerate(deal.setup.hands)
        if hand and seat in (None, at)
    )
    show_scene(Scene(rows=tuple(rows)), key="brought-hands", words=words)
    if seat is not None:
        show_position_tools(words, Moment(deal, seat), key="brought")
    for note in item.entry.notes:
        st.caption(as_text(words.say(note)))


def _ask_seat(item: Item, deal: Deal, words: Wording) -> int | None:
    """A player who was chosen once is found again in the next deal, wherever he sits there."""
    players = item.entry.players
    known = [seat for seat, hand in enumerate(deal.setup.hands) if hand]
    if not known:
        st.warning(words("bring.no-hand"))
        return None
    names = (st.session_state.get(_PLAYER), item.entry.writer)
    usual = next((players.index(name) for name in names if name in players), None)
    seat = st.pills(
        words("bring.who" if players else "bring.seat"),
        known,
        default=known[0] if len(known) == 1 else usual,
        format_func=lambda seat: as_text(item.player(seat, words)),
        key=f"brought-seat-{hash((item.entry.line, deal.setup.hands))}",
        wrap=True,
    )
    if players and seat is not None:
        st.session_state[_PLAYER] = players[seat]
    return seat

"""Saving all progress to a file, loading such a file, and deleting everything."""

import streamlit as st

from schafkopf.rules.facts import Statement
from schafkopf_tutor.progress.archive_file import BadArchiveError, read_archive, write_archive
from schafkopf_tutor.progress.transfer import Transfer
from schafkopf_tutor.ui.bring.upload import ask_file
from schafkopf_tutor.ui.identity import forget_all_but_who
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

_DONE, _ASKING, _ROUND = "transfer-done", "transfer-asking", "transfer-round"


def show_transfer(visit: Visit) -> None:
    words, transfer = visit.words, Transfer(visit.progress)
    if done := st.session_state.pop(_DONE, None):
        st.toast(words.say(done), icon=":material/check_circle:", duration="long")
    saving, loading, deleting = st.columns(3, border=True)
    with saving:
        st.markdown(words("transfer.save"))
        st.download_button(
            words("transfer.save-button"),
            lambda: write_archive(transfer.export()),
            file_name=f"{words('transfer.file-name')}-{visit.today()}.json.gz",
            mime="application/gzip",
            icon=":material/download:",
            on_click="ignore",
            key="export-progress",
        )
    with loading:
        _load(visit, transfer)
    with deleting:
        _delete(visit, transfer)


def _load(visit: Visit, transfer: Transfer) -> None:
    words = visit.words
    st.markdown(words("transfer.load"))
    # A new key empties the field, so that no file is loaded again after a deletion.
    key = f"progress-file-{st.session_state.get(_ROUND, 0)}"
    file = ask_file(words, words("transfer.file"), key, is_labelled=False)
    if file is None:
        return
    try:
        archive = read_archive(file.getvalue())
    except BadArchiveError as error:
        st.error(as_text(f"{words.say(error.why)} {words('transfer.unchanged')}"))
        return
    st.caption(words("transfer.holds", answers=len(archive.attempts), deals=archive.deal_count))
    if st.button(words("transfer.load-button"), type="primary", key="import-progress"):
        added = transfer.add(archive)
        key = "transfer.loaded" if added.changed else "transfer.nothing-new"
        _start_afresh(Statement(key, answers=added.answers, deals=added.deals))


def _delete(visit: Visit, transfer: Transfer) -> None:
    words = visit.words
    st.markdown(words("transfer.delete"))
    if not st.session_state.get(_ASKING):
        label, icon = words("transfer.delete-button"), ":material/delete:"
        st.button(label, icon=icon, key="delete-progress", on_click=_ask, args=[True])
        return
    st.warning(words("transfer.sure"))
    with st.container(horizontal=True):
        st.button(words("transfer.keep"), type="primary", on_click=_ask, args=[False])
        if st.button(words("transfer.really"), key="really-delete"):
            transfer.delete()
            _start_afresh(Statement("transfer.deleted"))


def _ask(is_asking: bool) -> None:
    st.session_state[_ASKING] = is_asking


def _start_afresh(done: Statement) -> None:
    """All that the tab remembers is about the old progress."""
    rounds = st.session_state.get(_ROUND, 0)
    forget_all_but_who()
    st.session_state[_ROUND] = rounds + 1
    st.session_state[_DONE] = done
    st.rerun()

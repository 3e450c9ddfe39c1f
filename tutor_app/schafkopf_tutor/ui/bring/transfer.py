"""Saving all progress to a file, loading such a file, and deleting everything."""

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from schafkopf.rules.facts import Statement
from schafkopf.text.wording import Wording
from schafkopf_tutor.store.archive_file import (
    MAX_MEGABYTES,
    BadArchiveError,
    Contents,
    read_archive,
    write_archive,
)
from schafkopf_tutor.store.transfer import Added, Transfer
from schafkopf_tutor.ui.bring.upload import ask_file
from schafkopf_tutor.ui.identity import forget_all_but_who
from schafkopf_tutor.ui.safety import as_text
from schafkopf_tutor.ui.visit import Visit

_DONE, _ASKING, _ROUND = "transfer-done", "transfer-asking", "transfer-round"
_READ = "transfer-read"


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
    file = ask_file(words, words("transfer.file"), key, MAX_MEGABYTES, is_labelled=False)
    if file is None:
        st.session_state.pop(_READ, None)
        return
    contents = _read_once(file, words)
    if isinstance(contents, Statement):
        st.error(as_text(f"{words.say(contents)} {words('transfer.unchanged')}"))
        return
    st.caption(words("transfer.holds", answers=contents.answers, deals=contents.deals))
    if contents.studies:
        st.caption(words("transfer.holds-studies", count=contents.studies))
    if st.button(words("transfer.load-button"), type="primary", key="import-progress"):
        # No progress bar: each step of one would let a click break the import off.
        with st.spinner(words("transfer.loading")):
            added = transfer.add(contents.archive)
        _start_afresh(_outcome(added))


def _read_once(file: UploadedFile, words: Wording) -> Contents | Statement:
    """Or why it is refused. A large file takes a while."""
    read: dict[str, Contents | Statement] = st.session_state.setdefault(_READ, {})
    if file.file_id not in read:
        read.clear()
        with st.spinner(words("transfer.reading")):
            try:
                read[file.file_id] = read_archive(file.getvalue())
            except BadArchiveError as error:
                read[file.file_id] = error.why
    return read[file.file_id]


def _outcome(added: Added) -> Statement:
    if added.studies:
        counts = {"answers": added.answers, "deals": added.deals, "studies": added.studies}
        return Statement("transfer.loaded-studies", **counts)
    if added.answers or added.deals:
        return Statement("transfer.loaded", answers=added.answers, deals=added.deals)
    return Statement("transfer.merged" if added.changed else "transfer.nothing-new")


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

"""The field that takes a file."""

from collections.abc import Callable

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from schafkopf.text.wording import Wording

# Streamlit's own button and its line about the limit are always in English.
_STYLE = """<style>
[data-testid="stFileUploaderDropzoneInstructions"] { display: none; }
[data-testid="stFileUploaderDropzone"] button p { font-size: 0; }
[data-testid="stFileUploaderDropzone"] button p::after { content: "%s"; font-size: 0.875rem; }
</style>"""


def ask_file(
    words: Wording, label: str, key: str, megabytes: int, is_labelled: bool = True
) -> UploadedFile | None:
    st.html(_STYLE % words("bring.choose-file"))
    return st.file_uploader(
        label,
        key=key,
        max_upload_size=megabytes,
        label_visibility="visible" if is_labelled else "collapsed",
    )


def ask_files(
    words: Wording, label: str, key: str, megabytes: int, on_change: Callable[[], None]
) -> None:
    """`on_change` finds them in the session under `key`."""
    st.html(_STYLE % words("bring.choose-file"))
    st.file_uploader(
        label,
        key=key,
        max_upload_size=megabytes,
        label_visibility="collapsed",
        accept_multiple_files=True,
        on_change=on_change,
    )

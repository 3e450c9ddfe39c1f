"""The field that takes a file."""

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

# Streamlit's own line about the limit is always in English.
_STYLE = '<style>[data-testid="stFileUploaderDropzoneInstructions"] { display: none; }</style>'


def ask_file(label: str, key: str, is_labelled: bool = True) -> UploadedFile | None:
    st.html(_STYLE)
    return st.file_uploader(
        label, key=key, label_visibility="visible" if is_labelled else "collapsed"
    )

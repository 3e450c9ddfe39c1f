"""The script that Streamlit runs. It stands alone here, since its neighbours shadow libraries."""

from schafkopf_tutor.ui.loading import load

load("shell").show_app()

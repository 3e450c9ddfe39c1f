"""The script that Streamlit runs. It stands alone here, since its neighbours shadow libraries."""

from schafkopf_tutor.ui.shell import show_app

show_app()

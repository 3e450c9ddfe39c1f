"""The script that Streamlit runs. It stands alone here, since its neighbours shadow libraries."""

from schafkopf_tutor.server.startup import load

load("schafkopf_tutor.ui.shell").show_app()

"""Streamlit behind our gate."""

import sys
from pathlib import Path

import streamlit as st
from starlette.middleware import Middleware

from schafkopf_tutor.server.gate import Gate
from schafkopf_tutor.server.live import LIVE_ROUTE
from schafkopf_tutor.server.owner import Owner

_ENTRY = Path(__file__).parents[1] / "ui" / "entry" / "app.py"


def run_app(host: str, port: int, owner: Owner | None) -> None:
    """Serves until Ctrl+C or SIGTERM."""
    # Streamlit reads its settings from beside the launched file, and imports from there first.
    sys.argv = [str(_ENTRY)]
    # Given here, these also beat a user's own Streamlit settings and environment.
    settings = {
        "server.address": host,
        "server.port": port,
        "server.headless": True,
        "browser.gatherUsageStats": False,
        "logger.hideWelcomeMessage": True,
    }
    st.App(_ENTRY, routes=[LIVE_ROUTE], middleware=[Middleware(Gate, owner)]).run(config=settings)

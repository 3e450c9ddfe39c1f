"""Streamlit behind our gate."""

import sys
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from pathlib import Path
from threading import Thread

import streamlit as st
from starlette.middleware import Middleware

from schafkopf_tutor.server.card_pictures import CARD_ROUTE
from schafkopf_tutor.server.gate import Gate
from schafkopf_tutor.server.live import LIVE_ROUTE
from schafkopf_tutor.server.owner import Owner

_ENTRY = Path(__file__).parents[1] / "ui" / "entry" / "app.py"


def run_app(host: str, port: int, owner: Owner | None, when_ready: Callable[[], None]) -> None:
    """Serves until Ctrl+C or SIGTERM. `when_ready` gets a thread of its own."""

    @asynccontextmanager
    async def lifespan(_: st.App) -> AsyncIterator[None]:
        Thread(target=when_ready, daemon=True).start()
        yield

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
    gate, routes = Middleware(Gate, owner), [LIVE_ROUTE, CARD_ROUTE]
    st.App(_ENTRY, lifespan=lifespan, routes=routes, middleware=[gate]).run(config=settings)

"""Starts the app, and opens it in the browser."""

import os
import socket
import sys
import threading
import time
import webbrowser
from pathlib import Path

import typer

from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.memory import tune_memory
from schafkopf_tutor.hosting import SHARED_VARIABLE, is_loopback
from schafkopf_tutor.loading import load_course
from schafkopf_tutor.words import CATALOGUE

USUAL_PORTS = range(8501, 8521)
_ENTRY = Path(__file__).parents[1] / "ui" / "entry" / "app.py"
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(
    host: str, port: int | None, open_browser: bool, shared: bool, database: str | None
) -> None:
    tune_memory()
    free = _free_port(host, port)
    is_shared = shared or not is_loopback(host)
    os.environ[SHARED_VARIABLE] = str(int(is_shared))
    if database or is_shared:
        _try_database(database)
    here = _LOOPBACK_OF.get(host, host)
    announcing = (here, free, open_browser, is_shared)
    threading.Thread(target=_announce, args=announcing, daemon=True).start()

    from streamlit.web import cli  # Slow to import, and only this command needs it.

    forbid_address_lookups()
    skip_searches()
    # As flags these also beat a user's own Streamlit settings and environment.
    flags = {
        "server.address": host,
        "server.port": free,
        "server.headless": "true",
        "browser.gatherUsageStats": "false",
    }
    sys.argv = ["streamlit", "run", str(_ENTRY), *(f"--{k}={value}" for k, value in flags.items())]
    cli.main()


def forbid_address_lookups() -> None:
    """Streamlit asks outside hosts for this machine's address when a foreign page connects."""
    from streamlit import net_util

    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def skip_searches() -> None:
    """Streamlit would look through every module for a console, and every package for components."""
    from streamlit import env_util
    from streamlit.components.v2 import manifest_scanner

    env_util.is_repl = lambda: False
    manifest_scanner.scan_component_manifests = lambda max_workers=None: []


def _free_port(host: str, port: int | None) -> int:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, 0), family=family).close()
    except (OSError, TypeError, UnicodeError):
        raise _stop(
            f"Cannot listen on {host}: --host must be an address of this machine."
        ) from None
    for number in USUAL_PORTS if port is None else [port]:
        try:
            socket.create_server((host, number), family=family).close()
        except OSError:
            continue
        return number
    taken = port or f"{USUAL_PORTS[0]} to {USUAL_PORTS[-1]}"
    raise _stop(f"Cannot listen on port {taken}. Choose another with --port.")


def _try_database(url: str | None) -> None:
    """Whoever hosts hears of a fault at once; a single learner is told on the page."""
    from schafkopf_tutor.progress import database

    if url:
        os.environ[database.DATABASE_VARIABLE] = url
    try:
        database.open_database(database.database_address()).engine.dispose()
    except database.StoreError as error:
        raise _stop(Wording(catalogue=CATALOGUE).say(error.why)) from None


def _stop(message: str) -> typer.Exit:
    typer.echo(message, err=True)
    return typer.Exit(1)


def _announce(host: str, port: int, open_browser: bool, is_shared: bool) -> None:
    while not _answers(host, port):
        time.sleep(0.05)
    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    mode = ", shared: each browser is a learner of its own" * is_shared
    print(f"Schafkopf Tutor is running at {address}{mode} (Ctrl+C stops it)", flush=True)
    if open_browser:
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    load_course()


def _answers(host: str, port: int) -> bool:
    try:
        socket.create_connection((host, port), timeout=1).close()
    except OSError:
        return False
    return True

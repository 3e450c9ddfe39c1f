"""Starts the app on this machine, and opens it in the browser."""

import socket
import sys
import threading
import time
import webbrowser
from pathlib import Path

import typer

HOST = "127.0.0.1"
USUAL_PORTS = range(8501, 8521)
_ENTRY = Path(__file__).parents[1] / "ui" / "entry" / "app.py"


def serve(port: int | None, open_browser: bool) -> None:
    free = next(filter(_is_free, USUAL_PORTS if port is None else [port]), None)
    if free is None:
        taken = port or f"{USUAL_PORTS[0]} to {USUAL_PORTS[-1]}"
        typer.echo(f"Cannot listen on port {taken}. Choose another with --port.", err=True)
        raise typer.Exit(1)
    threading.Thread(target=_announce, args=(free, open_browser), daemon=True).start()

    from streamlit.web import cli  # Slow to import, and only this command needs it.

    # As flags these also beat a user's own Streamlit settings and environment.
    flags = {
        "server.address": HOST,
        "server.port": free,
        "server.headless": "true",
        "browser.gatherUsageStats": "false",
    }
    sys.argv = ["streamlit", "run", str(_ENTRY), *(f"--{k}={value}" for k, value in flags.items())]
    cli.main()


def _is_free(port: int) -> bool:
    try:
        socket.create_server((HOST, port)).close()
    except (OSError, OverflowError):
        return False
    return True


def _announce(port: int, open_browser: bool) -> None:
    while not _answers(port):
        time.sleep(0.1)
    address = f"http://{HOST}:{port}"
    print(f"Schafkopf Tutor is running at {address} (Ctrl+C stops it)", flush=True)
    if open_browser:
        webbrowser.open(address)


def _answers(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0

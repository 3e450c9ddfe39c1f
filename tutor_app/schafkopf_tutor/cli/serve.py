"""Starts the app, and opens it in the browser."""

import os
import socket
import threading
import webbrowser
from contextlib import suppress
from functools import partial

import typer

from schafkopf.text.wording import Wording
from schafkopf_tutor.cli.memory import tune_memory
from schafkopf_tutor.server.access import SHARED_VARIABLE, is_loopback
from schafkopf_tutor.server.app import run_app
from schafkopf_tutor.server.owner import PARAMETER, Owner, this_owner
from schafkopf_tutor.server.startup import load_course
from schafkopf_tutor.shared.i18n import CATALOGUE
from schafkopf_tutor.store.database import (
    DATABASE_VARIABLE,
    StoreError,
    database_address,
    open_database,
)

USUAL_PORTS = range(8501, 8521)
_LOOPBACK_OF = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(
    host: str,
    port: int | None,
    open_browser: bool,
    shared: bool,
    database: str | None,
    network: bool,
) -> None:
    tune_memory()
    free = _free_port(host, port)
    is_shared = shared or not is_loopback(host)
    os.environ[SHARED_VARIABLE] = str(int(is_shared))
    _try_database(database)
    here = _LOOPBACK_OF.get(host, host)
    owner = this_owner()
    others = _host_for_others(host, free, network)
    with suppress(KeyboardInterrupt):
        run_app(host, free, owner, partial(_announce, here, free, open_browser, owner, others))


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


def _host_for_others(host: str, port: int, network: bool) -> str | None:
    """Where the home network finds the app, if `host` does not say so itself."""
    is_wanted = network and is_loopback(host)
    if not (is_wanted or host == "0.0.0.0"):
        return None
    from schafkopf_tutor.server.network import network_host, open_to_network

    found = network_host()
    if not is_wanted:
        return found
    if found is None:
        raise _stop("Cannot use --network: this computer is in no home network.")
    try:
        open_to_network(found, host, port)
    except OSError as error:
        raise _stop(f"Cannot listen on {found}, port {port}: {error.strerror}") from None
    return found


def _try_database(url: str | None) -> None:
    if url:
        os.environ[DATABASE_VARIABLE] = url
    try:
        open_database(database_address()).engine.dispose()
    except StoreError as error:
        raise _stop(Wording(catalogue=CATALOGUE).say(error.why)) from None


def _stop(message: str) -> typer.Exit:
    typer.echo(message, err=True)
    return typer.Exit(1)


def _announce(
    host: str, port: int, open_browser: bool, owner: Owner | None, others: str | None
) -> None:
    address = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
    if open_browser:
        link = f"{address}/?{PARAMETER}={owner.new_ticket()}" if owner else address
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    with suppress(BrokenPipeError):
        print(_greeting(address, owner), flush=True)
        if others:
            print(f"Others in your network open http://{others}:{port}", flush=True)
    load_course()


def _greeting(address: str, owner: Owner | None) -> str:
    running = f"Schafkopf Tutor is running at {address}"
    if owner is None:
        return f"{running}, shared: each browser is a learner of its own (Ctrl+C stops it)"
    link = f"{address}/?{PARAMETER}={owner.secret}"
    return f"{running} (Ctrl+C stops it)\nYour private link to your profiles: {link}"

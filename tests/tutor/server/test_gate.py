"""Cookies and the owner's link, at a real server."""

import asyncio
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from unittest.mock import AsyncMock

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from schafkopf_tutor.server.gate import COOKIE, Gate
from schafkopf_tutor.store.tokens import token_from
from tests.support.app import App


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with App(tmp_path_factory.mktemp("gate")) as started:
        yield started


def ask(app, path, method="GET", **headers):
    connection = HTTPConnection("127.0.0.1", app.port)
    connection.request(method, path, headers=headers)
    response = connection.getresponse()
    connection.close()
    return response, cookies_in(response.headers)


def cookies_in(headers):
    return SimpleCookie("\n".join(headers.get_all("Set-Cookie") or ()))


def stream(app, **options):
    return connect(f"ws://127.0.0.1:{app.port}/_stcore/stream", proxy=None, **options)


@pytest.mark.parametrize("path", ["/", "/learn?lesson=wenz"])
def test_a_page_sets_the_cookie_and_renews_one_that_is_there(app, path):
    (cookie,) = ask(app, path)[1].values()
    assert (cookie.key, cookie["httponly"], cookie["samesite"]) == (COOKIE, True, "Lax")
    assert (int(cookie["max-age"]), cookie["secure"]) == (400 * 24 * 3600, "")
    token = token_from(None)
    assert ask(app, path, Cookie=f"{COOKIE}={token}")[1][COOKIE].value == token


def test_over_https_the_cookie_is_secure(app):
    assert ask(app, "/", **{"X-Forwarded-Proto": "https"})[1][COOKIE]["secure"]
    with stream(app, origin=app.url.replace("http", "https")) as socket:
        assert cookies_in(socket.response.headers)[COOKIE]["secure"]


def test_neither_a_file_nor_a_posted_form_replaces_the_cookie(app):
    assert not ask(app, "/favicon.png")[1]
    assert not ask(app, "/", "POST")[1]


def test_the_link_gives_the_owners_cookie_and_leaves_the_address(app):
    secret, (owners,) = app.link.partition("=")[2], app.cookies
    for token in (secret, f"+{app.link}+"):
        response, cookies = ask(app, f"/learn?token={token}&lesson=wenz")
        assert (response.status, response.headers["Location"]) == (303, "./learn?lesson=wenz")
        assert cookies[owners["name"]].value == owners["value"] != secret
        assert cookies[owners["name"]]["httponly"]
    renewed = ask(app, "/", Cookie=f"{owners['name']}={owners['value']}")[1]
    assert set(renewed) == {COOKIE, owners["name"]}


@pytest.mark.parametrize("token", ["", "x" * 43, "%C3%BC%FF"])
def test_a_wrong_link_makes_a_visitor(app, token):
    response, cookies = ask(app, f"/?token={token}", Cookie=f"{app.cookies[0]['name']}=wrong")
    assert (response.headers["Location"], set(cookies)) == ("./", {COOKIE})


def test_a_page_at_another_port_cannot_connect(app):
    with pytest.raises(InvalidStatus, match="403"), stream(app, origin="http://127.0.0.1:1"):
        pass


@pytest.mark.parametrize("origin", ["https://club.example", "null", "http://["])
def test_streamlit_never_gets_to_judge_a_foreign_page(origin):
    """It would ask an outside host for this machine's address."""
    reached, sent = AsyncMock(), AsyncMock()
    headers = [(b"host", b"127.0.0.1:8501"), (b"origin", origin.encode())]
    # Playwright may be running an event loop in this thread.
    with ThreadPoolExecutor(1) as pool:
        asking = Gate(reached, None)({"type": "websocket", "headers": headers}, None, sent)
        pool.submit(asyncio.run, asking).result()
    assert not reached.called
    assert sent.call_args.args[0]["type"] == "websocket.close"


def test_the_start_signs_the_owner_in_and_sigterm_stops_though_nobody_reads(tmp_path):
    app, opened = App(tmp_path), tmp_path / "opened"
    os.mkfifo(opened)
    browser = f"""sh -c 'echo "$0" > {opened}' %s"""
    with subprocess.Popen(
        [sys.executable, "-m", "schafkopf_tutor", "--port", str(app.port)],
        env={**os.environ, "SCHAFKOPF_TUTOR_DATA": str(tmp_path), "BROWSER": browser},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    ) as server:
        try:
            assert app.url in server.stdout.readline()
            assert server.stdout.readline().split()[-1] == app.link
            link = opened.read_text().strip()
            assert link != app.link
            assert app.cookies[0]["name"] in ask(app, link.removeprefix(app.url))[1]
            server.stdout.close()
            with stream(app):
                server.terminate()
                assert server.wait(60) in (0, -signal.SIGTERM)
        finally:
            server.kill()

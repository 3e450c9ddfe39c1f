"""The real server, with websocket clients for browsers."""

import sys
from random import Random

import pytest

from benchmarks.kills import measure, position
from schafkopf.coach.startup import load_kernels
from schafkopf_tutor.server.guesses import MOST_FROM_ONE
from schafkopf_tutor.store.codes import Codes
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.learners import holdings
from schafkopf_tutor.store.tokens import token_from
from schafkopf_tutor.store.visitors import Browser
from tests.support.app import App
from tests.support.client import Tab
from tests.support.learners import play_move, sit_down
from tests.support.postgres import empty_postgres


@pytest.fixture(scope="module", autouse=True)
def compiled():
    """Or each server would leave a compiler running."""
    load_kernels()


def make_a_move(tab, rng):
    before = position(tab.scene), tab.scene["prompt"]
    while (position(tab.scene), tab.scene["prompt"]) == before:
        play_move(tab, rng)


def test_the_first_page_does_not_wait_for_pandas(tmp_path):
    """Streamlit loads it for a duration in words, and for a list or dict in a component's data."""
    command = (sys.executable, "-X", "importtime", "-m", "schafkopf_tutor")
    with App(tmp_path, command) as app, Tab(app) as tab:
        tab.open("")
        assert tab.has_button("goal-knows-sheepshead")
    loaded = {line.rpartition(" ")[2] for line in app.log.read_text().splitlines()}
    assert "sqlalchemy" in loaded
    assert "pandas" not in loaded


def test_two_kills_lose_nothing(tmp_path):
    """The second server starts on what the first one left. The benchmark kills many more."""
    acknowledged, lost = measure(tmp_path, tries=2)
    assert acknowledged > 0
    assert lost == 0


def test_two_servers_on_postgresql_serve_the_same_learners(tmp_path):
    token, rng = token_from(None), Random(0)
    with empty_postgres() as url:
        flags = ("--shared", "--database", url)
        with (
            App(tmp_path, flags=flags) as one,
            App(tmp_path, flags=flags) as two,
            Tab(one, token) as first,
            Tab(two, token) as stale,
            Tab(two, "x") as stranger,
        ):
            sit_down(first)
            assert position(stale.open("play").scene) == position(first.scene)
            make_a_move(first, rng)
            # This tab still shows the earlier position. Its click counts for nothing.
            make_a_move(stale, rng)
            assert position(stale.scene) == position(first.scene)
            assert position(first.open("play").scene) == position(stale.scene)
            assert stranger.open("play").has_button("start-match")
            assert token.encode() not in stranger.received
    assert not (tmp_path / "progress.sqlite").exists()


def test_without_the_secret_even_a_local_browser_is_a_visitor(tmp_path):
    with App(tmp_path) as app, Tab(app) as local, Tab(app, "") as visitor:
        sit_down(local)
        assert b"Add a profile" in local.received
        assert visitor.open("play").has_button("start-match")
        assert b"Add a profile" not in visitor.received
        assert b"Looking for your profiles?" in visitor.received
        for address in ("learn?lesson=%00[", "puzzles?p=..&day=x", "lookup?term=<b>", "nowhere"):
            assert local.open(address).errors == []


def test_a_shared_server_stores_no_onlooker_has_no_owner_and_limits_guesses(tmp_path):
    token = token_from(None)
    pages = "learn puzzles practice progress table lookup exam review bring code"
    with App(tmp_path, flags=["--shared"]) as app, Tab(app, token) as tab:
        browser = Browser(open_database(tmp_path / "progress.sqlite"), token)
        for address in ("", "learn?lesson=wenz", *pages.split(), "play"):
            assert (tab.open(address).errors, browser.learner()) == ([], None), address
        sit_down(tab)
        assert holdings(browser.database, browser.learner().id).deals == 1

        with Tab(app) as owner:
            assert b"Add a profile" not in owner.open("").received
            right = Codes(browser.database).of(browser.learner().id)
            assert owner.open(f"code?c={right}").has_button("take-code")
            for number in range(MOST_FROM_ONE):
                assert b"Nobody here has this code" in owner.open(f"code?c={number:010}").received
            assert b"Please wait a minute" in owner.open(f"code?c={right}").received
            assert not owner.has_button("take-code")

"""Visitors who share a game on the real server, each in a `Tab` that follows its live updates."""

import json
from contextlib import closing, suppress
from datetime import UTC, datetime
from functools import partial
from random import Random
from urllib.parse import urlencode

from websockets.sync.client import connect

from schafkopf.rules.presets import load_rules
from schafkopf_tutor.games.party import seats, turns
from schafkopf_tutor.games.party.parties import Parties
from schafkopf_tutor.store.database import open_database
from schafkopf_tutor.store.tokens import token_from
from schafkopf_tutor.store.visitors import Browser
from tests.support.client import Tab
from tests.support.party import NAMES, dealt, terms_for


def parties_in(database):
    return Parties(database, partial(datetime.now, UTC), Random(0))


def new_tokens(count):
    return [token_from(None) for _ in range(count)]


def seat_visitors(address, tokens, deal=None, seed=0):
    """The code of a running party of these visitors. Those who find no seat watch."""
    database, now = open_database(address), datetime.now(UTC)
    visitors = [Browser(database, token).progress(now) for token in tokens]
    for visitor in visitors:
        visitor.change_settings(pace="fast")

    def seat_all(party):
        for number, visitor in enumerate(visitors):
            party = seats.join(party, visitor.learner, NAMES[number], bool(party.free_players))
        return dealt(party, deal) if deal else turns.start(party, Random(seed))

    terms = terms_for(deal.rules if deal else load_rules("schafkopf"))
    code = parties_in(database).open(visitors[0].learner, terms, seat_all).code
    database.engine.dispose()
    return code


class Guest(Tab):
    def __init__(self, app, token, code):
        super().__init__(app, token)
        self._app, self._code = app, code
        self.heard = []
        """All that the live socket has said."""

    def __enter__(self):
        super().__enter__().open(f"friends?table={self._code}")
        query = urlencode([("key", key) for key in self._follower()[0]["keys"]])
        address = f"ws://127.0.0.1:{self._app.port}/_live?{query}"
        self._live_socket = connect(address, origin=self.url, proxy=None).__enter__()
        self.follow(timeout=60)
        return self

    def __exit__(self, *error):
        with closing(self._live_socket):
            super().__exit__(*error)

    @property
    def alarm(self):
        """The seconds after which the page would look again by itself."""
        return self._follower()[0]["seconds"]

    @property
    def choices(self):
        return [choice["id"] for choice in self.scene["choices"]]

    def follow(self, timeout):
        """Looks again if it is told to within `timeout` seconds."""
        said = []
        with suppress(TimeoutError):
            while True:
                said.append(self._live_socket.recv(0 if said else timeout))
        self.heard += said
        if "look" in said:
            self.look()
        return "look" in said

    def look(self):
        _, id, fragment = self._follower()
        return self._trigger(id, fragment, "look", True)

    def _follower(self):
        component, fragment = next(
            it for it in self.elements("bidi_component") if it[0].component_name == "live"
        )
        return json.loads(component.json or component.mixed.json), component.id, fragment


def some_move(scene, rng):
    """A decision that the scene offers, allowed or not. None while it waits for others."""
    ids = [it["id"] for it in scene["choices"] if it["id"] not in ("moment", "walk", "review")]
    ids = [id for id in ids if not id.startswith("stand-in")]
    if ids:
        return {"choice": "pass" if "pass" in ids and rng.random() < 0.7 else rng.choice(ids)}
    cards = [face["card"] for row in scene["rows"] if row["id"] for face in row["cards"]]
    return {"cards": [rng.choice(cards)]} if cards else None

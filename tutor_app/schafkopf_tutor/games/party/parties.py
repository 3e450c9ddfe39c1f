"""The parties of one database: opening, reading, changing and closing them."""

import secrets
import threading
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from random import Random

from sqlalchemy import Connection

from schafkopf_tutor.games.party import turns
from schafkopf_tutor.games.party.party import Party, Wait
from schafkopf_tutor.games.party.saved import own_copy, read_saved, state_json
from schafkopf_tutor.games.party.terms import (
    CODE_LENGTH,
    KEPT_IDLE,
    MOST_OF_A_HOST,
    MOST_OF_A_SERVER,
    Terms,
)
from schafkopf_tutor.shared.refusals import RefusedError
from schafkopf_tutor.shared.short_codes import new_code
from schafkopf_tutor.store import parties as rows
from schafkopf_tutor.store.database import Database
from schafkopf_tutor.store.games import add_sitting
from schafkopf_tutor.store.live import publish

Change = Callable[[Party], Party]
"""It may be called again, if somebody else's change comes first."""

_MOST_REMEMBERED = 200
_remembered: OrderedDict[rows.Mark, Party] = OrderedDict()
"""Reading a party replays its deal, which all tabs of a process can share."""
_remembering = threading.Lock()


def new_secret() -> str:
    return secrets.token_urlsafe()


def find_party(database: Database, code: str) -> Party | None:
    with database.transaction() as db:
        mark = rows.mark_of(db, code)
        if mark is None or (known := _remembered.get(mark)):
            return mark and known
        saved = rows.read_party(db, code)
    return _remember(read_saved(code, saved)) if saved else None


def close_party(database: Database, code: str) -> None:
    """Its players keep their finished deals."""
    with database.transaction() as db:
        rows.delete_party(db, code)


class Parties:
    def __init__(self, database: Database, now: Callable[[], datetime], rng: Random) -> None:
        self._database, self.now, self.rng = database, now, rng

    def open(self, host: int, terms: Terms, prepare: Change) -> Party:
        """`prepare` seats the first members. If it refuses, nothing is stored."""
        now = self.now()
        empty = Party(new_code(CODE_LENGTH), host, terms, Wait(since=now), members={})
        party = turns.settled(empty, prepare(empty), now, self.rng)
        with self._database.transaction() as db:
            rows.delete_idle(db, since=now - KEPT_IDLE)
            if not terms.is_duplicate and rows.count_parties(db, host) >= MOST_OF_A_HOST:
                raise RefusedError("party.too-many-own", most=MOST_OF_A_HOST)
            if rows.count_parties(db) >= MOST_OF_A_SERVER:
                raise RefusedError("party.too-many", most=MOST_OF_A_SERVER)
            saved_terms = terms.model_dump(mode="json")
            rows.add_party(db, party.code, host, saved_terms, state_json(party), now)
            return _finish_saving(db, empty, party, now)

    def find(self, code: str) -> Party | None:
        return find_party(self._database, code)

    def of(self, learner: int) -> list[Party]:
        with self._database.transaction() as db:
            codes = rows.codes_of(db, learner)
        return [party for code in codes if (party := self.find(code))]

    def change(self, code: str, change: Change) -> Party:
        """Saves it, and then each move of bots that search, so that all see it at once."""
        party = self._change_once(code, change)
        while party.game and party.game.is_bots_turn:
            party = self._change_once(code, turns.bots_move)
        return party

    def _change_once(self, code: str, change: Change) -> Party:
        """Each change starts from the newest revision, so none is lost and none counts twice."""
        while before := self.find(code):
            now = self.now()
            party = turns.settled(before, change(before), now, self.rng)
            if party == before:
                return before
            state = state_json(party)
            with self._database.transaction() as db:
                if not rows.save_state(db, code, before.revision, state, now):
                    continue
                party = _finish_saving(
                    db, before, replace(party, revision=before.revision + 1), now
                )
            return _remember(party)
        raise RefusedError("party.unknown")


def _finish_saving(db: Connection, before: Party, party: Party, now: datetime) -> Party:
    if _has_just_ended(before, party):
        for learner in party.members:
            if copy := own_copy(party, learner):
                party = party.with_member(learner, sitting=add_sitting(db, learner, *copy, now))
        if party.terms.topic:
            publish(db, party.terms.topic)
    learners = {*before.members, *party.members}
    changed = {id: party.members.get(id) for id in learners}
    changed = {id: member for id, member in changed.items() if member != before.members.get(id)}
    data = {id: it.model_dump(mode="json") if it else None for id, it in changed.items()}
    rows.save_members(db, party.code, data)
    if _public(before) != _public(party):
        publish(db, party.topic)
    else:
        # To wake the others would tell them of a hint, or of who is asked for a Kontra.
        for learner in party.members:
            if _private(before, learner) != _private(party, learner):
                publish(db, party.topic_of(learner))
    return party


def _has_just_ended(before: Party, party: Party) -> bool:
    if party.game is None or not party.game.deal.is_over:
        return False
    return before.game is None or (before.game.number, before.game.deal) != (
        party.game.number,
        party.game.deal,
    )


def _public(party: Party) -> Party:
    game = party.game and replace(party.game, sealed=None if party.game.sealed is None else {})
    return replace(party.with_all_members(help=frozenset()), game=game, revision=0)


def _private(party: Party, learner: int) -> object:
    member, game = party.members[learner], party.game
    if game is None or member.player is None:
        return None
    return member.help, game.earlier.seat_of(member.player) in (game.sealed or {})


def _remember(party: Party) -> Party:
    with _remembering:
        _remembered[rows.Mark(party.terms.secret, party.revision, len(party.members))] = party
        if len(_remembered) > _MOST_REMEMBERED:
            _remembered.popitem(last=False)
    return party

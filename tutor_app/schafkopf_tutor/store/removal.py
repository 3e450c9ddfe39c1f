"""Removing one deal, with its review and its puzzles."""

from sqlalchemy import delete

from schafkopf_tutor.store.classes import count_rows
from schafkopf_tutor.store.games import DealKey, Games
from schafkopf_tutor.store.rows import read_sittings, replace_deals, sole_turn
from schafkopf_tutor.store.schema import homework_sittings, sittings

SCORED = ("match", "exam")
"""The modes whose score sheet needs every deal."""


def remove_deal(games: Games, key: DealKey) -> None:
    """A homework deal stays, or its pupil could begin it anew with every hand known."""
    with sole_turn(games.database, games.learner) as db:
        if count_rows(db, homework_sittings, sitting_id=key.sitting):
            return
        sitting = read_sittings(db, games.learner, [key.sitting]).get(key.sitting)
        if sitting is None or (deal := sitting.deal(key.number)) is None:
            return
        if sitting.plan["mode"] in SCORED:
            replace_deals(db, games.learner, key.sitting, [deal.hide("removed")])
        else:
            db.execute(delete(sittings).filter_by(id=key.sitting))

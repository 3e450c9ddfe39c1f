"""Removing one deal, with its review and its puzzles."""

from sqlalchemy import delete

from schafkopf_tutor.store.games import DealKey, Games
from schafkopf_tutor.store.rows import read_sittings, replace_deals, sole_turn
from schafkopf_tutor.store.schema import sittings

SCORED = ("match", "exam")
"""The modes whose score sheet needs every deal."""


def remove_deal(games: Games, key: DealKey) -> None:
    with sole_turn(games.database, games.learner) as db:
        sitting = read_sittings(db, games.learner, [key.sitting]).get(key.sitting)
        if sitting is None or (deal := sitting.deal(key.number)) is None:
            return
        if sitting.plan["mode"] in SCORED:
            replace_deals(db, games.learner, key.sitting, [deal.hide("removed")])
        else:
            db.execute(delete(sittings).filter_by(id=key.sitting))

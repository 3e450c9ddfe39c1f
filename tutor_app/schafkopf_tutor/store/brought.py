"""Deals that were played elsewhere. Each is stored once, in the fullest state that was brought."""

from datetime import datetime

from sqlalchemy import Connection, case, delete, select, update

from schafkopf_tutor.store.archive import DealRow, Json, SittingRow
from schafkopf_tutor.store.database import stored_time
from schafkopf_tutor.store.games import DealKey, Games
from schafkopf_tutor.store.rows import insert_sitting, read_sittings, replace_deals, sole_turn
from schafkopf_tutor.store.schema import deals, sittings
from schafkopf_tutor.store.twins import is_lone_hand, own_hand, tells_all_of

_MODE = sittings.c.plan["mode"].as_string()


def bring(games: Games, plan: Json, data: Json, now: datetime, is_correction: bool) -> DealKey:
    """A correction also replaces an entry of the same lone hand that goes another way."""
    deal = DealRow(number=0, data=data, saved_at=stored_time(now))
    sitting = SittingRow(plan=plan, revision=0, started_at=deal.saved_at, deals=[deal])
    with sole_turn(games.database, games.learner) as db:
        if key := _played_here(db, games.learner, deal, plan["seat"]):
            return key
        outdone = []
        for id, held in _of_same_hand(db, games.learner, deal.record, plan["seat"]).items():
            record = held.deals[0].record
            has_all = tells_all_of(deal.record, record)
            is_unchanged = (held.plan, held.deals[0].data) == (plan, data)
            # Only its log has the players' names and the bill that was paid.
            lacks_log = "source" in held.deals[0].data and "source" not in data
            if is_unchanged or (tells_all_of(record, deal.record) and (lacks_log or not has_all)):
                return DealKey(id, 0)
            if has_all or (is_correction and is_lone_hand(record)):
                outdone.append(id)
        if not outdone:
            return DealKey(insert_sitting(db, games.learner, sitting), 0)
        return DealKey(absorb(db, games.learner, outdone, sitting), 0)


def absorb(db: Connection, learner: int, ids: list[int], sitting: SittingRow) -> int:
    """Puts a brought deal in the place of its earlier states, and gives it the id of the first."""
    first, *others = ids
    db.execute(delete(sittings).where(sittings.c.id.in_(others)))
    is_higher = sittings.c.revision < sitting.revision
    revision = case((is_higher, sitting.revision), else_=sittings.c.revision + 1)
    db.execute(update(sittings).filter_by(id=first).values(plan=sitting.plan, revision=revision))
    replace_deals(db, learner, first, sitting.deals)
    return first


def _of_same_hand(db: Connection, learner: int, record: Json, seat: int) -> dict[int, SittingRow]:
    query = select(sittings.c.id, deals.c.data["record"]).join(deals)
    query = query.where(sittings.c.learner_id == learner, _MODE == "brought")
    rows = db.execute(query.where(sittings.c.plan["seat"].as_integer() == seat))
    hand = own_hand(record, seat)
    return read_sittings(db, learner, [id for id, held in rows if own_hand(held, seat) == hand])


def _played_here(db: Connection, learner: int, deal: DealRow, seat: int) -> DealKey | None:
    """The listed deal whose own record this is. Only such a record has an auction or a seed."""
    record = deal.record
    if not (("auction" in record or "seed" in record) and deal.is_over):
        return None
    query = select(sittings.c.id, sittings.c.plan, deals.c.number, deals.c.data).join(deals)
    query = query.where(sittings.c.learner_id == learner, _MODE != "brought")
    same_play = deals.c.data["record"]["play"].as_string() == record["play"]
    for id, plan, number, data in db.execute(query.where(same_play)).all():
        is_own = not plan["watch"] and (plan["seat"] - number) % len(record["hands"]) == seat
        if is_own and data["record"] == record and "hidden" not in data:
            return DealKey(id, number)
    return None

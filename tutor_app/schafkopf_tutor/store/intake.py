"""Adding a progress file's games to a learner's, each once. Those that are here keep their id."""

import json
from collections import defaultdict
from collections.abc import Hashable, Iterable
from datetime import datetime, timedelta

from sqlalchemy import Connection, and_, select, update

from schafkopf_tutor.store.archive import DealRow, Json, SittingRow
from schafkopf_tutor.store.brought import absorb
from schafkopf_tutor.store.database import Database
from schafkopf_tutor.store.rows import (
    batches,
    insert_sitting,
    read_sittings,
    replace_deals,
    sole_turn,
)
from schafkopf_tutor.store.schema import deals, sittings
from schafkopf_tutor.store.twins import includes, own_hand, tells_all_of

Kin = dict[int, SittingRow]
"""By id: the sittings here that may be other states of the one that arrives."""


class Intake:
    def __init__(self, database: Database, learner: int) -> None:
        self._database, self._learner = database, learner
        self._ids: defaultdict[Hashable, list[int]] = defaultdict(list)
        self._last_id = 0
        self.new_deals = 0
        """How many the list of games has gained."""
        self.has_changed = False

    def add(self, arriving: Iterable[SittingRow]) -> None:
        for batch in batches(arriving):
            with sole_turn(self._database, self._learner) as db:
                self._catch_up(db)
                for sitting in batch:
                    self._add(db, sitting)

    def _catch_up(self, db: Connection) -> None:
        """Another tab may add games between two batches."""
        mode, seat = sittings.c.plan["mode"].as_string(), sittings.c.plan["seat"].as_integer()
        if_brought = and_(deals.c.sitting_id == sittings.c.id, mode == "brought")
        query = select(sittings.c.id, mode, seat, sittings.c.started_at, deals.c.data["record"])
        query = query.outerjoin(deals, if_brought).order_by(sittings.c.id)
        new = query.where(sittings.c.learner_id == self._learner, sittings.c.id > self._last_id)
        for id, *marks in db.execute(new):
            self._note(id, _kinship(*marks))

    def _note(self, id: int, kinship: Hashable) -> None:
        self._ids[kinship].append(id)
        self._last_id = id

    def _add(self, db: Connection, sitting: SittingRow) -> None:
        mode, seat = sitting.plan["mode"], sitting.plan["seat"]
        kinship = _kinship(mode, seat, sitting.started_at, sitting.deals[0].record)
        ids = self._ids[kinship]
        kin = read_sittings(db, self._learner, ids) if ids else {}
        merge = self._merge_brought if mode == "brought" else self._merge_played
        if not merge(db, sitting, kin):
            sitting = sitting.model_copy(update={"deals": _counted_once(sitting.deals, kin)})
            self._note(insert_sitting(db, self._learner, sitting), kinship)
            self._count(sitting, sitting.deals, [])

    def _merge_brought(self, db: Connection, sitting: SittingRow, kin: Kin) -> bool:
        """False if it is a deal of its own."""
        if any(_outdoes(held, sitting) for held in kin.values()):
            return True
        outdone = {id: held for id, held in kin.items() if _outdoes(sitting, held)}
        if outdone:
            absorb(db, self._learner, list(outdone), sitting)
            self.has_changed = True
        return bool(outdone)

    def _merge_played(self, db: Connection, sitting: SittingRow, kin: Kin) -> bool:
        """False if it is new, or went on in another way than all its kin."""
        for id, held in kin.items():
            self._replace(db, id, held, _removed_from(held, sitting))
        behind = [
            id
            for id, held in kin.items()
            if sitting.advance > held.advance and includes(sitting, held)
        ]
        if any(includes(held, sitting) for id, held in kin.items() if id not in behind):
            return True
        if not behind:
            return False
        held = kin[id := behind[0]]
        further = [deal for deal in sitting.deals if not deal.equals(held.deal(deal.number))]
        if further:
            others = {other: it for other, it in kin.items() if other != id}
            self._replace(db, id, held, _counted_once(further, others))
            # A tab that has the sitting open notices by the revision.
            revision = max(sitting.revision, held.revision + 1)
            db.execute(update(sittings).filter_by(id=id).values(revision=revision))
        return True

    def _replace(self, db: Connection, id: int, held: SittingRow, rows: list[DealRow]) -> None:
        if rows:
            replace_deals(db, self._learner, id, rows)
            numbers = {deal.number for deal in rows}
            self._count(held, rows, [deal for deal in held.deals if deal.number in numbers])

    def _count(self, sitting: SittingRow, come: list[DealRow], gone: list[DealRow]) -> None:
        self.new_deals += max(0, sum(map(sitting.lists, come)) - sum(map(sitting.lists, gone)))
        self.has_changed = True


def _kinship(mode: str, seat: int, started_at: datetime, record: Json) -> Hashable:
    """The same on every installation."""
    if mode == "brought":
        return own_hand(record, seat)
    # Rounded, since a database may date the branch of a match a microsecond before its trunk.
    return mode, seat, (started_at + timedelta(seconds=0.5)).replace(microsecond=0)


def _outdoes(sitting: SittingRow, other: SittingRow) -> bool:
    """Of two states of a brought deal. Each outdoes one that is just as good."""
    record, others = sitting.deals[0].record, other.deals[0].record
    has_all, is_had = tells_all_of(record, others), tells_all_of(others, record)
    if has_all != is_had:
        return has_all
    if sitting.started_at == other.started_at and sitting.revision != other.revision:
        # One is a correction of the other.
        return sitting.revision > other.revision
    return has_all and _detail(sitting) >= _detail(other)


def _detail(sitting: SittingRow) -> int:
    """Of two readings of a log, the one with its doubles and prices is the longer."""
    return len(json.dumps([sitting.plan, sitting.deals[0].data]))


def _removed_from(held: SittingRow, sitting: SittingRow) -> list[DealRow]:
    """The deals of `sitting` that `held` has too, but off the list."""
    removed = [deal for deal in held.deals if deal.hidden == "removed"]
    return [deal for deal in sitting.deals if not deal.hidden and any(map(deal.equals, removed))]


def _counted_once(rows: list[DealRow], kin: Kin) -> list[DealRow]:
    """Both branches of a match need its first deals for the score, but only one lists them."""
    originals = [deal for held in kin.values() for deal in held.deals if deal.hidden != "copy"]

    def marked(deal: DealRow) -> DealRow:
        if any((it.number, it.record) == (deal.number, deal.record) for it in originals):
            return deal.hide("copy")
        return deal.unhide() if deal.hidden == "copy" else deal

    return list(map(marked, rows))

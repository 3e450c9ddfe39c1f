"""A brought deal that was stored several times stays once, in its fullest state."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

import sqlalchemy as sa
from alembic import op

from schafkopf_tutor.store.twins import own_hand, tells_all_of

revision = "3"
down_revision = "2"

sittings = sa.table(
    "sittings", sa.column("id"), sa.column("learner_id"), sa.column("plan", sa.JSON)
)
deals = sa.table("deals", sa.column("sitting_id"), sa.column("data", sa.JSON))


def upgrade() -> None:
    db = op.get_bind()
    query = sa.select(sittings.c.id, sittings.c.learner_id, sittings.c.plan, deals.c.data)
    query = query.join_from(sittings, deals, deals.c.sitting_id == sittings.c.id)
    query = query.where(sittings.c.plan["mode"].as_string() == "brought")
    by_hand: defaultdict[Hashable, dict[int, Any]] = defaultdict(dict)
    for id, learner, plan, data in db.execute(query.order_by(sittings.c.id)):
        by_hand[learner, own_hand(data["record"], plan["seat"])][id] = data["record"]
    for records in by_hand.values():
        # The oldest first, so that of equal ones the newest stays.
        for id in list(records):
            record = records.pop(id)
            if any(tells_all_of(other, record) for other in records.values()):
                db.execute(sa.delete(sittings).where(sittings.c.id == id))
            else:
                records[id] = record

"""The tables as they are today. Every change needs a migration."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Date,
    DateTime,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
)

metadata = MetaData()


def _learner_id(primary_key: bool = False) -> Column[int]:
    owner = ForeignKey("learners.id", ondelete="CASCADE")
    return Column("learner_id", Integer, owner, nullable=False, primary_key=primary_key)


learners = Table(
    "learners",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", String, nullable=False),
    Column("settings", JSON, nullable=False),
    Column("chosen_at", DateTime, nullable=False),
)

attempts = Table(
    "attempts",
    metadata,
    Column("id", Integer, primary_key=True),
    _learner_id(),
    Column("source", String, nullable=False),
    Column("item", String, nullable=False),
    Column("cell", String, nullable=False),
    Column("answer", String, nullable=False),
    Column("correct", Boolean, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("misconception", String),
    Column("at", DateTime, nullable=False),
    Column("day", Date, nullable=False),
    Index("attempts_by_item", "learner_id", "source", "item"),
)

bookmarks = Table(
    "bookmarks",
    metadata,
    _learner_id(primary_key=True),
    Column("key", String, primary_key=True),
    Column("data", JSON, nullable=False),
)

own_tables = Table(
    "own_tables",
    metadata,
    _learner_id(primary_key=True),
    Column("name", String, primary_key=True),
    Column("preset", String, nullable=False),
    Column("options", JSON, nullable=False),
)

sittings = Table(
    "sittings",
    metadata,
    Column("id", Integer, primary_key=True),
    _learner_id(),
    Column("plan", JSON, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("started_at", DateTime, nullable=False),
    Index("sittings_by_learner", "learner_id", "id"),
)

deals = Table(
    "deals",
    metadata,
    Column("sitting_id", Integer, ForeignKey("sittings.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("data", JSON, nullable=False),
    Column("saved_at", DateTime, nullable=False),
)

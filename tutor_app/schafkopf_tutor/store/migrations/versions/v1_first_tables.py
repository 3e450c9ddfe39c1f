"""Learners, their attempts, bookmarks, own tables, games, reviews and mistakes."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _owner(name: str, table: str, primary_key: bool = False) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, owner, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.create_table(
        "learners",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("settings", sa.JSON, nullable=False),
        sa.Column("chosen_at", sa.DateTime, nullable=False),
        sa.Column("token_hash", sa.String),
    )
    op.create_index("learners_by_token", "learners", ["token_hash"], unique=True)
    op.create_table(
        "attempts",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("learner_id", "learners"),
        *(sa.Column(name, sa.String, nullable=False) for name in ("source", "item", "cell")),
        sa.Column("answer", sa.String, nullable=False),
        sa.Column("correct", sa.Boolean, nullable=False),
        sa.Column("hints", sa.Integer, nullable=False),
        sa.Column("misconception", sa.String),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("day", sa.Date, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("attempts_by_source", "attempts", ["learner_id", "source", "id"])
    op.create_table(
        "bookmarks",
        _owner("learner_id", "learners", primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_table(
        "own_tables",
        _owner("learner_id", "learners", primary_key=True),
        sa.Column("name", sa.String, primary_key=True),
        sa.Column("preset", sa.String, nullable=False),
        sa.Column("options", sa.JSON, nullable=False),
    )
    op.create_table(
        "sittings",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("learner_id", "learners"),
        sa.Column("plan", sa.JSON, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("started_at", sa.DateTime, nullable=False),
    )
    op.create_index("sittings_by_learner", "sittings", ["learner_id", "id"])
    op.create_table(
        "deals",
        _owner("sitting_id", "sittings", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "reviews",
        _owner("sitting_id", "sittings", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        _owner("learner_id", "learners"),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ("manner", "contract", "role")),
        sa.Column("payout", sa.Integer),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("decisions", "mistakes")),
        sa.Column("loss", sa.Float, nullable=False),
        sa.Column("pack", sa.String, nullable=False),
        sa.Column("trumps", sa.Integer),
    )
    for name, columns in {
        "time": ("at", "sitting_id", "number"),
        "manner": ("manner", "at", "decisions", "loss"),
        "game": ("manner", "contract", "role", "payout"),
        "hand": ("pack", "trumps"),
    }.items():
        op.create_index(f"reviews_by_{name}", "reviews", ["learner_id", "version", *columns])
    op.create_table(
        "mistakes",
        _owner("sitting_id", "sittings", primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        _owner("learner_id", "learners"),
        sa.Column("at", sa.DateTime, nullable=False),
        *(sa.Column(name, sa.String, nullable=False) for name in ("manner", "lesson")),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_index("mistakes_by_key", "mistakes", ["learner_id", "key", "at"])
    op.create_index("mistakes_by_lesson", "mistakes", ["learner_id", "manner", "lesson"])

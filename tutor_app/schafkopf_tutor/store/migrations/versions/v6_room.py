"""A class in the room: slides with their votes, and duplicates with their chairs and results."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def _owner(name: str, table: str, primary_key: bool = False) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, owner, nullable=False, primary_key=primary_key)


def _pupil() -> tuple[sa.Column[int], sa.Column[int], sa.ForeignKeyConstraint]:
    key = ("class_id", "learner_id")
    link = sa.ForeignKeyConstraint(
        key, [f"pupils.{it}" for it in key], ondelete="CASCADE", onupdate="CASCADE"
    )
    class_id = sa.Column("class_id", sa.Integer, nullable=False)
    return class_id, sa.Column("learner_id", sa.Integer, primary_key=True), link


def upgrade() -> None:
    op.create_table(
        "slides",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("class_id", "classes"),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("stage", sa.String, nullable=False),
        sa.Column("is_shown", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("slides_by_class", "slides", ["class_id"])
    op.create_table(
        "votes",
        _owner("slide_id", "slides", primary_key=True),
        *_pupil(),
        sa.Column("answer", sa.String, nullable=False),
    )
    op.create_table(
        "duplicates",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("class_id", "classes"),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("is_over", sa.Boolean, nullable=False),
        sa.Column("created_at", sa.DateTime, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("duplicates_by_class", "duplicates", ["class_id"])
    op.create_table(
        "chairs",
        _owner("duplicate_id", "duplicates", primary_key=True),
        *_pupil(),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("party", "player")),
    )
    op.create_index("chairs_by_place", "chairs", ["duplicate_id", "party", "player"], unique=True)
    op.create_table(
        "duplicate_parties",
        _owner("duplicate_id", "duplicates", primary_key=True),
        sa.Column("party", sa.Integer, primary_key=True),
        sa.Column("code", sa.String, nullable=False),
        *(sa.Column(name, sa.JSON, nullable=False) for name in ("people", "results")),
    )

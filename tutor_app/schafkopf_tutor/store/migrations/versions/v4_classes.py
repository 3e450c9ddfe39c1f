"""Classes, with their pupils, their homework and their teacher's own files."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def _owner(name: str, table: str, primary_key: bool = False) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, owner, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.create_table(
        "classes",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("learner_id", "learners"),
        *(sa.Column(name, sa.String, nullable=False) for name in ("name", "teacher_name", "code")),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in ("is_open", "is_access_kept")),
        sa.Column("created_at", sa.DateTime, nullable=False),
    )
    op.create_index("classes_by_code", "classes", ["code"], unique=True)
    op.create_index("classes_by_teacher", "classes", ["learner_id"])
    op.create_table(
        "pupils",
        _owner("class_id", "classes", primary_key=True),
        _owner("learner_id", "learners", primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("joined_at", sa.DateTime, nullable=False),
    )
    op.create_index("pupils_by_learner", "pupils", ["learner_id"])
    op.create_table(
        "homework",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("class_id", "classes"),
        *(sa.Column(name, sa.String, nullable=False) for name in ("kind", "item", "note")),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("due", sa.Date, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_index("homework_by_class", "homework", ["class_id"])
    op.create_table(
        "homework_sittings",
        _owner("sitting_id", "sittings", primary_key=True),
        _owner("homework_id", "homework"),
    )
    op.create_index("sittings_by_homework", "homework_sittings", ["homework_id"])
    op.create_table(
        "class_files",
        _owner("class_id", "classes", primary_key=True),
        *(sa.Column(name, sa.String, primary_key=True) for name in ("kind", "id")),
        *(sa.Column(name, sa.String, nullable=False) for name in ("name", "text", "digest")),
    )

"""A learner's studies."""

import sqlalchemy as sa
from alembic import op

revision = "7"
down_revision = "6"


def upgrade() -> None:
    owner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    op.create_table(
        "studies",
        sa.Column("learner_id", sa.Integer, owner, nullable=False, primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("data", sa.JSON, nullable=False),
        sa.Column("saved_at", sa.DateTime, nullable=False),
    )

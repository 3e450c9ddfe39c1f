"""Several people may share one game."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def _learner_id(primary_key: bool = False) -> sa.Column[int]:
    owner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    return sa.Column("learner_id", sa.Integer, owner, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.create_table(
        "parties",
        sa.Column("code", sa.String, primary_key=True),
        _learner_id(),
        sa.Column("terms", sa.JSON, nullable=False),
        sa.Column("state", sa.JSON, nullable=False),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("changed_at", sa.DateTime, nullable=False),
    )
    op.create_index("parties_by_host", "parties", ["learner_id"])
    party = sa.ForeignKey("parties.code", ondelete="CASCADE")
    op.create_table(
        "party_members",
        sa.Column("code", sa.String, party, primary_key=True),
        _learner_id(primary_key=True),
        sa.Column("data", sa.JSON, nullable=False),
    )
    op.create_index("party_members_by_learner", "party_members", ["learner_id"])

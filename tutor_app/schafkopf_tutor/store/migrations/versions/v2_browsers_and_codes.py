"""A learner may have several browsers and a recovery code. Visitors who did nothing are dropped."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    # Such a visitor loses nothing: his cookie stays valid, and stores him when he first acts.
    op.execute(
        """DELETE FROM learners WHERE token_hash IS NOT NULL AND CAST(settings AS TEXT) = '{}'
        AND id NOT IN (SELECT learner_id FROM attempts UNION SELECT learner_id FROM bookmarks
        UNION SELECT learner_id FROM own_tables UNION SELECT learner_id FROM sittings)"""
    )
    owner = sa.ForeignKey("learners.id", ondelete="CASCADE")
    op.create_table(
        "browsers",
        sa.Column("token_hash", sa.String, primary_key=True),
        sa.Column("learner_id", sa.Integer, owner, nullable=False),
    )
    op.create_index("browsers_by_learner", "browsers", ["learner_id"])
    op.execute(
        "INSERT INTO browsers SELECT token_hash, id FROM learners WHERE token_hash IS NOT NULL"
    )
    # No batch here: it would drop and rebuild the table, and SQLite would cascade the drop.
    is_profile = sa.Column("is_profile", sa.Boolean, nullable=False, server_default=sa.true())
    op.add_column("learners", is_profile)
    op.execute("UPDATE learners SET is_profile = (token_hash IS NULL)")
    op.drop_index("learners_by_token", "learners")
    op.drop_column("learners", "token_hash")
    op.add_column("learners", sa.Column("code", sa.String))
    op.create_index("learners_by_code", "learners", ["code"], unique=True)

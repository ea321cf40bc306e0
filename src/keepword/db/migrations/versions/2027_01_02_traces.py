"""The trace that a row's work belongs to."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    for table in ("events", "chats", "outbox"):
        op.add_column(table, sa.Column("trace", sa.Text))

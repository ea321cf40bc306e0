"""Phone calls."""

import sqlalchemy as sa

from keepword.db.migrations.shorthand import MOMENT, WHOLE, create_table

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    create_table(
        "calls",
        {WHOLE: "connection_id>connections", sa.Text: "sid address stage", MOMENT: "started_at"},
        {sa.Text: "forwarded_from ticket", WHOLE: "conversation_id"},
        unique="connection_id+sid",
        index="ticket business_id+started_at",
    )

"""Businesses, contacts, chats, messages and commitments."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_MOMENT = sa.DateTime(timezone=True)


def _required(name: str, kind: Any) -> sa.Column[Any]:
    return sa.Column(name, kind, nullable=False)


def _create(table: str, *columns: Any, refers_to: dict[str, str], **options: Any) -> None:
    keys = [
        sa.ForeignKeyConstraint([column], [f"{target}.id"], name=f"fk_{table}_{column}")
        for column, target in {"business_id": "businesses", **refers_to}.items()
    ]
    op.create_table(
        table,
        _required("id", sa.Integer),
        _required("business_id", sa.Integer),
        *columns,
        sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
        *keys,
        **options,
    )


def _index(table: str, *columns: str) -> None:
    op.create_index(f"ix_{table}_{'_'.join(columns)}", table, list(columns))


def upgrade() -> None:
    op.create_table(
        "businesses",
        _required("id", sa.Integer),
        _required("name", sa.Text),
        _required("timezone", sa.Text),
        sa.Column("working_days", sa.JSON),
        sa.PrimaryKeyConstraint("id", name="pk_businesses"),
        sa.UniqueConstraint("name", name="uq_businesses_name"),
    )
    _create(
        "contacts",
        _required("name", sa.Text),
        sa.Column("phone", sa.Text),
        _required("kind", sa.Text),
        _required("kind_set_by_owner", sa.Boolean),
        refers_to={},
    )
    _index("contacts", "business_id", "name")
    _create(
        "chats",
        _required("name", sa.Text),
        _required("private", sa.Boolean),
        sa.Column("contact_id", sa.Integer),
        _required("revision", sa.Integer),
        _required("read_again", sa.Boolean),
        refers_to={"contact_id": "contacts"},
    )
    _index("chats", "business_id", "name")
    _create(
        "messages",
        _required("chat_id", sa.Integer),
        sa.Column("contact_id", sa.Integer),
        _required("at", _MOMENT),
        _required("ordered_at", _MOMENT),
        sa.Column("exported_minute", sa.Integer),
        sa.Column("sender", sa.Text),
        _required("outgoing", sa.Boolean),
        _required("kind", sa.Text),
        sa.Column("text", sa.Text),
        sa.Column("detail", sa.Text),
        _required("edited", sa.Boolean),
        _required("unread", sa.Boolean),
        refers_to={"chat_id": "chats", "contact_id": "contacts"},
    )
    _index("messages", "chat_id", "unread", "ordered_at")
    _index("messages", "business_id", "at")
    _index("messages", "contact_id")
    _create(
        "commitments",
        sa.Column("chat_id", sa.Integer),
        sa.Column("contact_id", sa.Integer),
        _required("party_kind", sa.Text),
        _required("party_name", sa.Text),
        _required("action", sa.Text),
        _required("status", sa.Text),
        sa.Column("deadline", sa.Text),
        sa.Column("due_on", sa.Date),
        sa.Column("due_at", _MOMENT),
        _required("context", sa.Text),
        _required("confidence", sa.Double),
        _required("pins", sa.JSON),
        _required("touched", sa.Integer),
        _required("in_review", sa.Boolean),
        sa.Column("snoozed_until", sa.Date),
        refers_to={"chat_id": "chats", "contact_id": "contacts"},
        sqlite_autoincrement=True,
    )
    _index("commitments", "business_id", "status")
    _index("commitments", "chat_id")
    _create(
        "commitment_sources",
        _required("commitment_id", sa.Integer),
        _required("message_id", sa.Integer),
        _required("event", sa.Text),
        _required("quote", sa.Text),
        refers_to={"commitment_id": "commitments", "message_id": "messages"},
    )
    _index("commitment_sources", "commitment_id")
    _index("commitment_sources", "message_id")

"""Users and their credentials, what staff may see, and what the console's lists are ordered by."""

import sqlalchemy as sa
from alembic import op

from keepword.db.migrations.shorthand import MOMENT, WHOLE, create_table

revision = "0004"
down_revision = "0003"

_FILLING = (
    "UPDATE chats SET private = TRUE WHERE is_control",
    "UPDATE chats SET last_at = (SELECT max(at) FROM messages WHERE chat_id = chats.id)",
    "UPDATE contacts SET is_shared = TRUE WHERE id IN (SELECT contact_id FROM chats WHERE NOT private)",
    "UPDATE commitments SET audience = 'owner' WHERE id NOT IN (SELECT commitment_id FROM commitment_sources)",
)
_INDEXES = {
    "chats": "business_id+last_at business_id+private+last_at",
    "commitments": "business_id+status+due_on business_id+status+mentioned_at",
    "conversations": "business_id+connection_id+id",
    "notes": "business_id+is_unanswered commitment_id",
}


def upgrade() -> None:
    _accounts()
    for table, kind, columns in (
        ("chats", MOMENT, "last_at"),
        ("commitments", sa.Text, "audience"),
        ("instructions", sa.Text, "answer"),
        ("instructions", WHOLE, "plan_id"),
        ("plans", sa.Text, "result"),
    ):
        for column in columns.split():
            op.add_column(table, sa.Column(column, kind))
    for table, column in (
        ("contacts", "is_shared"),
        ("notes", "is_unanswered"),
        ("plans", "by_staff"),
        ("selections", "by_staff"),
        ("broadcasts", "by_staff"),
    ):
        op.add_column(table, sa.Column(column, sa.Boolean, nullable=False, server_default=sa.false()))
    for statement in _FILLING:
        op.execute(statement)
    for table, indexes in _INDEXES.items():
        for index in indexes.split():
            op.create_index(f"ix_{table}_{index.replace('+', '_')}", table, index.split("+"))


def _accounts() -> None:
    create_table(
        "users",
        {sa.Text: "login role language", WHOLE: "links_used", MOMENT: "created_at"},
        {sa.Text: "password_hash"},
        unique="login",
    )
    owned = {WHOLE: "user_id>>users", MOMENT: "created_at expires_at"}
    create_table(
        "browser_sessions", owned | {sa.Text: "digest", sa.Boolean: "by_link"}, {}, unique="digest", index="user_id"
    )
    create_table("api_tokens", owned | {sa.Text: "name jti"}, {}, unique="jti", index="user_id")
    create_table("token_usage", {sa.Text: "month job", WHOLE: "input output"}, {}, unique="business_id+month+job")

"""Knowledge, the diary, conversations and erasures."""

import sqlalchemy as sa
from alembic import op

from keepword.db.migrations.shorthand import MOMENT, WHOLE, create_table

revision = "0002"
down_revision = "0001"

_VECTOR = sa.LargeBinary().with_variant(sa.ARRAY(sa.REAL), "postgresql")
_OVERLAP_TRIGGER = """
CREATE TRIGGER holds_no_overlap_{event} BEFORE {event} ON holds
WHEN EXISTS (
    SELECT 1 FROM holds
    WHERE resource_id = NEW.resource_id AND ends_at > NEW.starts_at AND starts_at < NEW.ends_at {other}
)
BEGIN SELECT RAISE(ABORT, 'holds_no_overlap'); END
"""
# A range of one id stands in for equality, which would need an extension.
_OVERLAP_CONSTRAINT = """
ALTER TABLE holds ADD CONSTRAINT holds_no_overlap
EXCLUDE USING gist (int8range(resource_id, resource_id, '[]') WITH &&, tstzrange(starts_at, ends_at) WITH &&)
"""


def upgrade() -> None:
    _new_columns()
    _knowledge()
    _diary()
    _conversations()
    create_table(
        "erasures",
        {sa.Text: "digest", MOMENT: "erased_at", sa.Boolean: "opted_out"},
        {},
        unique="business_id+digest",
    )


def _new_columns() -> None:
    for table, kind, columns in (
        ("businesses", sa.Text, "stored_profile"),
        ("businesses", MOMENT, "expired_at"),
        ("chats", MOMENT, "reply_due_at reception_since held_until"),
        ("messages", sa.Text, "reception"),
        ("outbox", sa.JSON, "choices"),
        ("outbox", sa.Text, "choices_title"),
    ):
        for column in columns.split():
            op.add_column(table, sa.Column(column, kind))
    # A number that was connected before must not start answering customers by itself.
    op.add_column("connections", sa.Column("reception", sa.Text, nullable=False, server_default="off"))
    op.create_index("ix_chats_reply_due_at", "chats", ["reply_due_at"])
    waiting = sa.text("reception = 'waiting'")
    op.create_index("ix_messages_waiting", "messages", ["chat_id"], sqlite_where=waiting, postgresql_where=waiting)


def _knowledge() -> None:
    create_table(
        "documents",
        {sa.Text: "source title category digest", sa.JSON: "tags", sa.Boolean: "always_inject", MOMENT: "added_at"},
        {},
        unique="business_id+source",
    )
    create_table(
        "passages",
        {WHOLE: "document_id>documents section", sa.Text: "role language text"},
        {sa.Text: "read_with", _VECTOR: "vector topics"},
        index="business_id document_id",
    )


def _diary() -> None:
    create_table(
        "resources",
        {sa.Text: "kind key"},
        {sa.Text: "feed_token feed_digest"},
        unique="business_id+kind+key",
        index="feed_digest",
    )
    create_table(
        "bookings",
        {
            sa.Text: "reference key origin status service staff name",
            MOMENT: "starts_at ends_at changed_at",
            sa.Boolean: "is_for_another",
        },
        {
            sa.Text: "room phone booked_by language script reason",
            WHOLE: "connection_id>connections",
            MOMENT: "remind_at reminded_at confirmed_at",
        },
        unique="business_id+reference business_id+key",
        index="business_id+starts_at business_id+phone business_id+booked_by remind_at",
    )
    create_table(
        "holds",
        {WHOLE: "booking_id>bookings resource_id>resources", MOMENT: "starts_at ends_at"},
        {},
        index="booking_id resource_id+ends_at",
    )
    if op.get_bind().dialect.name == "postgresql":
        op.execute(_OVERLAP_CONSTRAINT)
    else:
        op.execute(_OVERLAP_TRIGGER.format(event="insert", other=""))
        op.execute(_OVERLAP_TRIGGER.format(event="update", other="AND id != OLD.id"))
    create_table(
        "booking_changes",
        {WHOLE: "booking_id>bookings", sa.Text: "status staff", MOMENT: "at starts_at ends_at"},
        {sa.Text: "room"},
        index="booking_id business_id+id",
    )
    create_table("subscriptions", {sa.Text: "url host", MOMENT: "due_at fetched_at"}, {sa.Text: "staff problem"})
    create_table(
        "busy_times",
        {MOMENT: "starts_at ends_at"},
        {sa.Text: "staff", WHOLE: "subscription_id>subscriptions"},
        index="business_id+ends_at subscription_id",
    )


def _conversations() -> None:
    create_table(
        "conversations",
        {sa.Text: "address secret state", WHOLE: "turns", MOMENT: "started_at last_at"},
        {WHOLE: "connection_id>connections", sa.Text: "handoff", MOMENT: "held_until"},
        index="business_id+address business_id+last_at",
    )
    create_table(
        "turns",
        {
            WHOLE: "conversation_id>conversations latency_ms requests input_tokens output_tokens diary_version",
            MOMENT: "at",
            sa.Text: "input output language model knowledge_hash",
            sa.JSON: "circumstances tool_calls validation_errors",
        },
        {sa.Text: "awaiting faq_topic handoff prompt_version"},
        index="business_id+at conversation_id",
    )
    create_table(
        "notes",
        {sa.Text: "address reason text", MOMENT: "at", WHOLE: "conversation_id commitment_id"},
        {},
        index="business_id+address",
    )

"""Every table of the first release."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

_MOMENT = sa.DateTime(timezone=True)
_WHOLE = sa.BigInteger().with_variant(sa.Integer, "sqlite")
_TARGETS = {
    "business_id": "businesses",
    "connection_id": "connections",
    "contact_id": "contacts",
    "chat_id": "chats",
    "message_id": "messages",
    "commitment_id": "commitments",
}


def _create(
    table: str, *, required: dict[Any, str], optional: dict[Any, str], unique: str = "", index: str = ""
) -> None:
    """Columns are listed by type. In `unique` and `index`, a plus joins the columns of one."""
    columns: list[sa.Column[Any]] = [
        sa.Column(name, kind, nullable=nullable)
        for nullable, by_kind in ((False, required), (True, optional))
        for kind, names in by_kind.items()
        for name in names.split()
    ]
    keys = [
        sa.ForeignKeyConstraint([column.name], [f"{_TARGETS[column.name]}.id"], name=f"fk_{table}_{column.name}")
        for column in columns
        if column.name in _TARGETS
    ]
    op.create_table(
        table,
        sa.Column("id", _WHOLE, nullable=False),
        *columns,
        sa.PrimaryKeyConstraint("id", name=f"pk_{table}"),
        *keys,
        *(sa.UniqueConstraint(*one.split("+"), name=f"uq_{table}_{one.replace('+', '_')}") for one in unique.split()),
        sqlite_autoincrement=True,
    )
    for one in index.split():
        op.create_index(f"ix_{table}_{one.replace('+', '_')}", table, one.split("+"))


def upgrade() -> None:
    _create(
        "businesses",
        required={
            sa.Text: "name timezone",
            sa.JSON: "languages",
            _WHOLE: "max_group_senders",
            sa.Boolean: "only_allowed_chats",
        },
        optional={sa.JSON: "working_days", sa.Text: "country owner_phone", sa.Time: "digest_at"},
        unique="name",
    )
    _create(
        "chat_rules",
        required={_WHOLE: "business_id", sa.Text: "address name rule", _MOMENT: "created_at"},
        optional={},
        unique="business_id+address",
    )
    _create(
        "connections",
        required={
            _WHOLE: "business_id failures_in_a_row",
            sa.Text: "provider number",
            sa.Boolean: "polled has_control_chat active",
            _MOMENT: "connected_at checked_at caught_up_at",
        },
        optional={
            sa.Text: "account phone api_url token webhook_secret verify_token fault",
            _MOMENT: "link_changed_at paused_until",
        },
        unique="provider+number",
    )
    _create(
        "contacts",
        required={_WHOLE: "business_id", sa.Text: "name kind", sa.Boolean: "name_is_saved kind_set_by_owner opted_out"},
        optional={sa.Text: "phone", _MOMENT: "kind_due_at consent_at"},
        index="business_id+name kind_due_at",
    )
    _create(
        "deeds",
        required={_WHOLE: "business_id", sa.Text: "verb", sa.JSON: "before", _MOMENT: "done_at"},
        optional={},
        index="business_id+id",
    )
    _create(
        "previews",
        required={
            _WHOLE: "business_id item_id",
            sa.Text: "fingerprint answer_key",
            _MOMENT: "asked_at",
            sa.Boolean: "shown_again",
        },
        optional={},
        unique="business_id",
    )
    _create(
        "showings",
        required={_WHOLE: "business_id", sa.JSON: "item_ids", sa.Boolean: "printed", _MOMENT: "created_at"},
        optional={sa.Date: "day"},
        unique="business_id+day",
    )
    _create(
        "chats",
        required={
            _WHOLE: "business_id revision setbacks",
            sa.Text: "name",
            sa.Boolean: "private is_control",
            _MOMENT: "created_at",
            sa.JSON: "apart_from",
        },
        optional={
            _WHOLE: "contact_id connection_id",
            sa.Text: "route group_address exported_as",
            _MOMENT: "exported_until due_at unread_since",
        },
        unique="connection_id+group_address contact_id+connection_id",
        index="business_id+exported_as due_at",
    )
    _create(
        "events",
        required={_WHOLE: "business_id connection_id failures", sa.Text: "body", _MOMENT: "received_at"},
        optional={sa.Text: "addresses problem", _MOMENT: "due_at"},
        index="business_id+due_at",
    )
    _create(
        "identities",
        required={_WHOLE: "business_id contact_id", sa.Text: "address"},
        optional={},
        unique="business_id+address",
        index="contact_id",
    )
    _create(
        "outbox",
        required={
            _WHOLE: "business_id connection_id priority attempts",
            sa.Text: "key purpose address text language state",
            sa.JSON: "template_values",
            sa.Boolean: "needs_template",
            _MOMENT: "created_at due_at expires_at",
        },
        optional={
            sa.JSON: "quotes",
            sa.Text: "template_use sent_instead provider_id echo_id problem",
            _MOMENT: "tried_at",
        },
        unique="connection_id+key",
        index="business_id+key connection_id+address+state echo_id provider_id state+connection_id+priority",
    )
    _create(
        "templates",
        required={_WHOLE: "business_id connection_id", sa.Text: "name language body status"},
        optional={sa.Text: "chosen_for"},
        unique="connection_id+name+language",
    )
    _create(
        "commitments",
        required={
            _WHOLE: "business_id touched",
            sa.Text: "party_kind party_name action status context",
            sa.Double: "confidence",
            sa.JSON: "pins",
            sa.Boolean: "in_review",
            _MOMENT: "mentioned_at",
        },
        optional={
            _WHOLE: "chat_id contact_id",
            sa.Text: "deadline",
            sa.Date: "due_on snoozed_until",
            _MOMENT: "due_at closed_at reminded_of",
        },
        index="business_id+closed_at business_id+due_at "
        "business_id+status+in_review+confidence chat_id+mentioned_at contact_id",
    )
    _create(
        "messages",
        required={
            _WHOLE: "business_id chat_id failures",
            sa.Text: "origin kind",
            _MOMENT: "at ordered_at",
            sa.Boolean: "outgoing edited automatic incomplete unread awaits_answer",
        },
        optional={
            _WHOLE: "contact_id exported_minute",
            sa.Text: "external_id reply_to sender text detail",
            _MOMENT: "received_at changed_at",
        },
        unique="external_id+chat_id",
        index="business_id+at chat_id+ordered_at contact_id reply_to",
    )
    _create(
        "attachments",
        required={_WHOLE: "business_id message_id attempts", sa.Boolean: "holds_chat"},
        optional={sa.Text: "reference mime_type problem", sa.LargeBinary: "content", _WHOLE: "size", _MOMENT: "due_at"},
        unique="message_id",
        index="due_at",
    )
    _create(
        "commitment_sources",
        required={_WHOLE: "business_id commitment_id message_id", sa.Text: "event quote"},
        optional={sa.JSON: "before"},
        index="commitment_id message_id",
    )
    op.create_index(
        "ix_messages_unread",
        "messages",
        ["chat_id", "ordered_at"],
        sqlite_where=sa.text("unread = 1"),
        postgresql_where="unread",
    )
    op.create_index(
        "ix_messages_failed",
        "messages",
        ["business_id"],
        sqlite_where=sa.text("failures > 0"),
        postgresql_where="failures > 0",
    )
    op.create_table(
        "heartbeats",
        sa.Column("worker", sa.Text, nullable=False),
        sa.Column("seen_at", _MOMENT, nullable=False),
        sa.PrimaryKeyConstraint("worker", name="pk_heartbeats"),
    )

"""Tags, attributes, selections, tickets, skills, plans, broadcasts and the audit log."""

import sqlalchemy as sa
from alembic import op

from keepword.db.migrations.shorthand import MOMENT, WHOLE, create_table

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    _new_columns()
    _contacts()
    _back_office()


def _new_columns() -> None:
    for table, kind, columns in (
        ("connections", MOMENT, "broadcasts_paused_until templates_synced_at contacts_synced_at contacts_due_at"),
        ("connections", sa.JSON, "shared_attributes"),
        ("contacts", sa.Text, "team operator"),
        ("outbox", sa.Text, "template_name"),
        ("outbox", WHOLE, "broadcast_id"),
    ):
        for column in columns.split():
            op.add_column(table, sa.Column(column, kind))
    for table, column, default in (
        ("connections", "updates_singly", sa.false()),
        ("contacts", "allows_broadcast", sa.true()),
        ("contacts", "stopped_marketing", sa.false()),
        ("contacts", "is_in_wati", sa.false()),
    ):
        op.add_column(table, sa.Column(column, sa.Boolean, nullable=False, server_default=default))
    op.create_index("ix_outbox_broadcast_id_state", "outbox", ["broadcast_id", "state"])


def _contacts() -> None:
    theirs = "contact_id>>contacts"
    create_table("tags", {WHOLE: theirs, sa.Text: "name key"}, {}, unique="contact_id+key", index="business_id+key")
    create_table(
        "attributes",
        {WHOLE: theirs, sa.Text: "name key value value_key"},
        {},
        unique="contact_id+key",
        index="business_id+value_key+key",
    )
    create_table("selections", {MOMENT: "created_at"}, {})
    create_table(
        "selected",
        {WHOLE: f"selection_id>>selections {theirs}"},
        {},
        unique="selection_id+contact_id",
        index="contact_id",
    )
    create_table(
        "tickets",
        {WHOLE: "number", sa.Text: "subject priority", MOMENT: "created_at"},
        {WHOLE: theirs, sa.Text: "reporter assignee resolution", MOMENT: "resolved_at"},
        unique="business_id+number",
        index="contact_id",
    )
    create_table(
        "wati_updates",
        {WHOLE: f"{theirs} plan_id attempts", sa.Text: "kind", sa.JSON: "cleared", MOMENT: "created_at"},
        {sa.Text: "problem", MOMENT: "due_at"},
        index="contact_id due_at",
    )


def _back_office() -> None:
    create_table(
        "skills",
        {
            sa.Text: "name description instructions",
            sa.JSON: "tool_names depends_on",
            sa.Boolean: "enabled",
            WHOLE: "version",
            MOMENT: "created_at",
        },
        {},
        unique="business_id+name",
    )
    create_table(
        "instructions",
        {sa.Text: "conversation text model", sa.JSON: "steps", WHOLE: "input_tokens output_tokens", MOMENT: "at"},
        {sa.JSON: "focus", sa.Text: "unclear_name"},
        index="business_id+conversation",
    )
    create_table(
        "plans",
        {sa.Text: "actor conversation fingerprint state", sa.JSON: "steps", MOMENT: "created_at expires_at"},
        {sa.Text: "rest"},
        index="business_id+state",
    )
    create_table(
        "broadcasts",
        {sa.Text: "name digest", sa.JSON: "left_out", sa.Boolean: "is_marketing", MOMENT: "created_at starts_at"},
        {MOMENT: "cancelled_at finished_at"},
        index="finished_at",
    )
    create_table(
        "audit_entries", {sa.Text: "actor action result", sa.JSON: "details", MOMENT: "at"}, {}, index="business_id+id"
    )

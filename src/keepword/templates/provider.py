"""Submits templates to a provider, and fetches what it has decided."""

from dataclasses import replace
from datetime import timedelta

from keepword.business.tables import Business, Connection
from keepword.channels.client import Client
from keepword.db import Database
from keepword.db.base import now
from keepword.templates.approval import NOT_SUBMITTED, needed, store_templates
from keepword.templates.shipped import USES

SYNC_TEMPLATES_EVERY = timedelta(hours=6)


def sync_templates(database: Database, connection: Connection, client: Client) -> None:
    remote = client.templates()
    with database.writing(connection.business_id) as session:
        store_templates(session, connection, remote, whole=True)
        session.get_one(Connection, connection.id).templates_synced_at = now()


def submit_templates(database: Database, business: Business, connection: Connection, client: Client) -> int:
    """Only those that the provider lacks, so it can be repeated. Returns how many."""
    sync_templates(database, connection, client)
    with database.reading() as session:
        missing = [one for one in needed(session, business, connection) if one.template.status == NOT_SUBMITTED]
    for one in missing:
        status = client.submit_template(one.template, USES[one.use])
        with database.writing(business.id) as session:
            store_templates(session, connection, [replace(one.template, status=status)], whole=False)
    return len(missing)

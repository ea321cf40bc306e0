"""Asks Green API for what no webhook brings: notifications, history, and the state of the link."""

import math
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from keepword.business.tables import Connection
from keepword.channels.failures import Fault
from keepword.channels.green_api.client import GreenApi
from keepword.channels.green_api.webhooks import STATES, split
from keepword.db import Database
from keepword.inbox.events import Received, store_events
from keepword.outbox.outcomes import set_fault

# The provider drops what it could not deliver within 24 hours.
CATCH_UP_EVERY = timedelta(hours=20)
_HISTORY_LAGS_BY = timedelta(minutes=5)


def store_bodies(database: Database, connection: Connection, bodies: Iterable[Any], now: datetime) -> None:
    received = [Received(connection.id, part) for body in bodies for part in split(body)]
    with database.appending() as session:
        store_events(session, connection.business_id, received, now)


def poll(database: Database, connection: Connection, client: GreenApi, now: datetime) -> bool:
    """Takes one notification, and deletes it at the provider only once it is stored. False when there is none."""
    if (notification := client.receive()) is None:
        return False
    receipt, body = notification
    store_bodies(database, connection, [body], now)
    client.acknowledge(receipt)
    return True


def catch_up(database: Database, connection: Connection, client: GreenApi, now: datetime) -> None:
    """Everything since the last catch-up, which mends downtime of any length. What is stored already is skipped."""
    since = max(connection.caught_up_at - _HISTORY_LAGS_BY, connection.connected_at)
    store_bodies(database, connection, client.journal(math.ceil((now - since) / timedelta(minutes=1))), now)
    with database.writing(connection.business_id) as session:
        session.get_one(Connection, connection.id).caught_up_at = now


def check_link(database: Database, connection: Connection, client: GreenApi, now: datetime) -> None:
    """For an instance whose state webhook is off, or was missed."""
    state = client.state()
    with database.writing(connection.business_id) as session:
        stored = session.get_one(Connection, connection.id)
        if state in STATES and (STATES[state] or stored.fault != Fault.QUOTA):
            set_fault(session, stored, STATES[state], now)

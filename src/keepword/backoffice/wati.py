"""Keeps in step with WATI: fetches its contacts, and tells it of changed attributes and assignments."""

import time
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime, timedelta

from sqlalchemy import Select, select
from sqlalchemy import update as update_rows
from sqlalchemy.orm import Session

from keepword import audit
from keepword.backoffice.roster import Entry, Roster, Stored
from keepword.backoffice.tables import WatiUpdate
from keepword.backoffice.tool import Job
from keepword.business.connections import client_of, connections_of
from keepword.business.tables import Business, Connection
from keepword.business.vault import Vault
from keepword.channels import WATI
from keepword.channels.failures import PASSING, ChannelFailure, Fault
from keepword.channels.wati.client import PAGE_SIZE, RemoteContact, Wati
from keepword.contacts.labels import LONGEST_NAME, LONGEST_VALUE, attributes_of, label_key
from keepword.contacts.tables import Contact
from keepword.db import Database
from keepword.language.phones import looks_like_phone
from keepword.outbox.queueing import notice_draft, queue_for_owner
from keepword.plurals import counted

# The smallest plan has 10,000 calls a month, of which fetching contacts may take this many.
_CALLS_A_MONTH = 1500
_SYNCS_EVERY, _AFTER_A_FAILURE = timedelta(days=1), timedelta(hours=1)
_TAKEN_FOR = timedelta(minutes=2)
UNDER_WAY = "still to go"
_MOST_ATTEMPTS = 12
_WORTH_MENTIONING = 20


def wati_number(session: Session, business_id: int) -> Connection | None:
    return next((one for one in connections_of(session, business_id) if one.provider == WATI and one.token), None)


def _client(connection: Connection, vault: Vault) -> Wati:
    client = client_of(connection, vault)
    assert isinstance(client, Wati)
    return client


def due_for_sync(now: datetime) -> Select[Connection]:
    is_due = Connection.contacts_due_at.is_(None) | (Connection.contacts_due_at <= now)
    return select(Connection).filter_by(provider=WATI, active=True).where(Connection.token.is_not(None), is_due)


def sync_contacts(database: Database, connection: Connection, vault: Vault, clock: Callable[[], datetime]) -> Stored:
    business_id, began, pages = connection.business_id, clock(), 0
    with database.writing(business_id) as session:
        session.get_one(Connection, connection.id).contacts_due_at = began + _AFTER_A_FAILURE
        roster = Roster(session, business_id, names_are_saved=False)
    for page in _client(connection, vault).contacts():
        pages += 1
        with database.writing(business_id) as session:
            # What WATI has not been told yet, or was told after this began, is newer than its page.
            is_newer = WatiUpdate.due_at.is_not(None) | (WatiUpdate.created_at >= began)
            ahead = set(
                session.scalars(
                    select(Contact.phone).join(WatiUpdate).where(WatiUpdate.business_id == business_id, is_newer)
                )
            )
            entries = {
                one.phone: _entry(one, is_stale=one.phone in ahead) for one in page if looks_like_phone(one.phone)
            }
            roster.store(session, list(entries.values()))
            _share(session.get_one(Connection, connection.id), (name for one in page for name in one.attributes))
    with database.writing(business_id) as session:
        own, stored = session.get_one(Connection, connection.id), roster.stored
        # The plan may have changed.
        own.updates_singly = False
        own.contacts_synced_at, own.contacts_due_at = (
            began,
            began + max(_SYNCS_EVERY, timedelta(30 * pages / _CALLS_A_MONTH)),
        )
        audit.record(
            session,
            business_id,
            "keepword",
            "sync_contacts",
            {"calls": pages},
            f"added {stored.added}, changed {stored.changed}",
            clock(),
        )
    return stored


def _share(connection: Connection, names: Iterable[str]) -> None:
    connection.shared_attributes = sorted({*(connection.shared_attributes or ()), *map(label_key, names)})


def _entry(remote: RemoteContact, *, is_stale: bool) -> Entry:
    fields: dict[str, object] = {"is_in_wati": True, "allows_broadcast": remote.allows_broadcast}
    if is_stale:
        return Entry(remote.phone, remote.name, fields=fields)
    attributes = {
        name.strip()[:LONGEST_NAME]: value.strip()[:LONGEST_VALUE] for name, value in remote.attributes.items()
    }
    return Entry(
        remote.phone,
        remote.name[:LONGEST_VALUE],
        (),
        attributes,
        fields | ({"team": remote.team} if remote.team else {}),
    )


def cost_of(job: Job, people: Sequence[Contact]) -> list[str]:
    """For a preview."""
    if not wati_number(job.session, job.business.id):
        return []
    new = sum(not one.is_in_wati for one in people if one.phone)
    calls = f", in up to {len(people):,} of the month's calls" * (len(people) >= _WORTH_MENTIONING)
    return [f"It also goes to WATI{calls}" + f", which gains {counted(new)}" * bool(new) + "."]


def note_updates(job: Job, people: Sequence[Contact], kind: str, values: Mapping[str, str] | None = None) -> None:
    if connection := wati_number(job.session, job.business.id):
        _share(connection, values or ())
        cleared = [name for name, value in (values or {}).items() if not value]
        shared = {
            "business_id": job.business.id,
            "plan_id": job.plan_id,
            "kind": kind,
            "created_at": job.now,
            "due_at": job.now,
        }
        job.session.add_all(WatiUpdate(**shared, contact_id=one.id, cleared=cleared) for one in people if one.phone)


def due_updates(now: datetime) -> Select[WatiUpdate]:
    return select(WatiUpdate).where(WatiUpdate.due_at <= now)


def push_next(database: Database, business_id: int, vault: Vault, clock: Callable[[], datetime]) -> bool:
    """One call. False when nothing is due. Each call sets a value, so repeating one does no harm."""
    with database.writing(business_id) as session:
        if (connection := wati_number(session, business_id)) is None:
            waiting = update_rows(WatiUpdate).filter_by(business_id=business_id).where(WatiUpdate.due_at.is_not(None))
            session.execute(waiting.values(due_at=None, problem="WATI was disconnected"))
            return False
        client = _client(connection, vault)
        due = due_updates(clock()).filter_by(business_id=business_id).add_columns(Contact).join(Contact)
        rows = session.execute(due.order_by(WatiUpdate.id).limit(PAGE_SIZE)).all()
        if not rows:
            return False
        is_batched = not connection.updates_singly
        fitting = [row for row in rows if is_batched and row[0].kind == "attributes" and row[1].is_in_wati]
        taken: dict[WatiUpdate, Contact] = dict(fitting if rows[0] in fitting else rows[:1])
        values = _values(session, connection, taken)
        for update in taken:
            update.attempts, update.due_at = update.attempts + 1, clock() + _TAKEN_FOR
    try:
        outcome: set[str] | ChannelFailure = _call(client, taken, values)
    except ChannelFailure as failure:
        outcome = failure
    with database.writing(connection.business_id) as session:
        _settle(session, connection, [update.id for update in taken], outcome, clock())
    time.sleep(client.seconds_between_calls)
    return True


def _values(session: Session, connection: Connection, taken: dict[WatiUpdate, Contact]) -> dict[int, dict[str, str]]:
    """Whether WATI keeps the attributes that a call leaves out is not documented, so all that it knows go."""
    stored = attributes_of(session, Contact.id.in_([one.id for one in taken.values()]))
    values: dict[int, dict[str, str]] = {one.id: {} for one in taken.values()}
    for update, contact in taken.items():
        values[contact.id] |= dict.fromkeys(update.cleared, "")
    shared = set(connection.shared_attributes or ())
    for contact_id, own in values.items():
        own |= {name: value for name, value in stored[contact_id].items() if label_key(name) in shared}
    return values


def _call(client: Wati, taken: dict[WatiUpdate, Contact], values: dict[int, dict[str, str]]) -> set[str]:
    """Returns the phones of those for whom WATI has done it."""
    update, contact = next(iter(taken.items()))
    phone = contact.phone or ""
    if not contact.is_in_wati:
        client.add_contact(phone, contact.name, values[contact.id])
    elif update.kind == "attributes":
        return client.update_attributes({one.phone or "": values[one.id] for one in taken.values()})
    elif update.kind == "team":
        client.assign_team(phone, contact.team or "")
    else:
        client.assign_operator(phone, contact.operator or "")
    return {phone}


def _settle(
    session: Session, connection: Connection, ids: Sequence[int], outcome: set[str] | ChannelFailure, now: datetime
) -> None:
    for update, contact in session.execute(
        select(WatiUpdate, Contact).join(Contact).where(WatiUpdate.id.in_(ids))
    ).all():
        if not isinstance(outcome, ChannelFailure):
            # Someone who was only just added has yet to be assigned.
            update.due_at = None if contact.is_in_wati or update.kind == "attributes" else now
            update.problem = None if contact.phone in outcome else "WATI's answer does not list the contact"
            contact.is_in_wati |= contact.phone in outcome
        elif outcome.fault in (Fault.REFUSED, Fault.ACCOUNT) and len(ids) > 1:
            session.get_one(Connection, connection.id).updates_singly, update.due_at = True, now
        elif outcome.fault is Fault.REFUSED and not contact.is_in_wati and update.attempts == 1:
            # They may have come to WATI since the last sync.
            contact.is_in_wati, update.due_at = True, now
        else:
            is_passing = outcome.fault in PASSING and update.attempts < _MOST_ATTEMPTS
            update.problem = outcome.reason
            update.due_at = (
                now + timedelta(seconds=outcome.retry_after or 2 ** (update.attempts + 2)) if is_passing else None
            )
    if isinstance(outcome, ChannelFailure) and outcome.fault is Fault.THROTTLED:
        _hold_back(session, connection.business_id, ids, now)
    for plan_id in set(session.scalars(select(WatiUpdate.plan_id).where(WatiUpdate.id.in_(ids)))):
        _tell_of_failures(session, session.get_one(Business, connection.business_id), plan_id, now)


def _tell_of_failures(session: Session, business: Business, plan_id: int, now: datetime) -> None:
    """Once, when the last of a plan's updates is settled."""
    theirs = select(WatiUpdate.id).filter_by(business_id=business.id, plan_id=plan_id).limit(1)
    if not session.scalar(theirs.where(WatiUpdate.due_at.is_not(None))) and session.scalar(
        theirs.where(WatiUpdate.problem.is_not(None))
    ):
        text = f"Plan {plan_id}. {report_on(session, business.id, plan_id)}"
        queue_for_owner(session, business, notice_draft(business, f"wati:{plan_id}", text), now)


def _hold_back(session: Session, business_id: int, ids: Sequence[int], now: datetime) -> None:
    """The others wait as long as those that met the 429."""
    until = session.scalar(select(WatiUpdate.due_at).where(WatiUpdate.id.in_(ids)).limit(1))
    for update in session.scalars(due_updates(now).filter_by(business_id=business_id)):
        update.due_at = until or update.due_at


def report_on(session: Session, business_id: int, plan_id: int) -> str | None:
    updates = session.scalars(select(WatiUpdate).filter_by(business_id=business_id, plan_id=plan_id)).all()
    states = Counter(
        UNDER_WAY if one.due_at else f"not taken ({one.problem})" if one.problem else "taken" for one in updates
    )
    return (
        f"Updates to WATI: {', '.join(f'{count:,} {state}' for state, count in states.items())}." if updates else None
    )

"""Remembers, without their addresses, whose data was erased and when."""

import hashlib
from collections.abc import Iterable, Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.contacts.tables import Contact, Erasure


def _digest(business_id: int, address: str) -> str:
    return hashlib.sha256(f"{business_id}:{address}".encode(errors="replace")).hexdigest()


def remember(session: Session, business_id: int, addresses: Iterable[str], now: datetime, *, opted_out: bool) -> None:
    for digest in {_digest(business_id, address) for address in addresses}:
        row = session.scalar(select(Erasure).filter_by(business_id=business_id, digest=digest))
        row = row or Erasure(business_id=business_id, digest=digest)
        row.erased_at, row.opted_out = now, opted_out
        session.add(row)


def _of(session: Session, business_id: int, addresses: Iterable[str]) -> Sequence[Erasure]:
    digests = {_digest(business_id, address) for address in addresses}
    return session.scalars(select(Erasure).where(Erasure.business_id == business_id, Erasure.digest.in_(digests))).all()


def erased_until(session: Session, business_id: int, addresses: Iterable[str]) -> dict[str, datetime]:
    by_digest = {_digest(business_id, address): address for address in addresses}
    return {by_digest[row.digest]: row.erased_at for row in _of(session, business_id, by_digest.values())}


def had_opted_out(session: Session, business_id: int, addresses: Iterable[str]) -> bool:
    return any(row.opted_out for row in _of(session, business_id, addresses))


def carry_over(session: Session, contact: Contact, addresses: Iterable[str]) -> None:
    """For a new contact, who may have opted out before being erased."""
    contact.opted_out = had_opted_out(session, contact.business_id, addresses)

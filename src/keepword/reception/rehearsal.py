"""A scratch diary in which reception can be tried. It knows which times are taken, and not by whom."""

from contextlib import ExitStack, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import inspect, select
from sqlalchemy.exc import IntegrityError
from sqlalchemy.orm import Session

from keepword.bookings import diary
from keepword.bookings.tables import Booking, BusyTime, Status
from keepword.business.tables import Business
from keepword.db import Database
from keepword.db.base import Base


class Scratch(ExitStack):
    def __init__(self, business: Business) -> None:
        super().__init__()
        self.database = Database(Path(self.enter_context(TemporaryDirectory()), "scratch.db"))
        self.callback(self.database.close)
        with self.database.writing() as session:
            session.add(copy_of(business))


def copy_of(row: Base, **changes: Any) -> Any:
    return type(row)(**{column.key: getattr(row, column.key) for column in inspect(type(row)).column_attrs} | changes)


def put_in(scratch: Session, business: Business, booking: Booking, now: datetime) -> None:
    scratch.add(booking)
    scratch.flush()
    # A buffer that has been made longer since can make old bookings overlap.
    with suppress(IntegrityError), scratch.begin_nested():
        if booking.status == Status.BOOKED and booking.ends_at > now:
            diary.hold(scratch, business, booking)


def copy_busy_times(source: Session, scratch: Session, business: Business, now: datetime) -> None:
    busy = select(BusyTime).where(BusyTime.business_id == business.id, BusyTime.ends_at > now)
    scratch.add_all(copy_of(row, subscription_id=None) for row in source.scalars(busy))


def rehearsal_of(database: Database, business: Business, now: datetime) -> Scratch:
    scratch = Scratch(business)
    nobody = dict.fromkeys(("phone", "booked_by", "reason", "connection_id"))
    with database.reading() as source, scratch.database.writing() as session:
        for booking in diary.bookings_where(source, Booking.business_id == business.id, diary.is_upcoming(now)):
            put_in(session, business, copy_of(booking, name="", **nobody), now)
        copy_busy_times(source, session, business, now)
    return scratch

"""An invented clinic, and a customer who talks to its reception."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from sqlalchemy import select

from keepword.bookings import diary
from keepword.bookings.availability import Slot
from keepword.bookings.tables import Booking
from keepword.business.setup import Setup
from keepword.reception.state import Caller, Incoming

SKOPJE = ZoneInfo("Europe/Skopje")
MIA, LEO, BOSS = "+38970111222", "+38971333444", "+38970000099"
SETUP = {
    "name": "Lipa Dental",
    "timezone": "Europe/Skopje",
    "languages": ["en", "mk", "sq", "sr"],
    "emergency_number": "194",
    "owner_phone": BOSS,
    "digest_at": "off",
    "hours": {"mon-fri": ["09:00-13:00", "14:00-18:00"]},
    "closed": ["2027-03-10"],
    "services": [
        {
            "id": "checkup",
            "minutes": 30,
            "names": {"en": "Check-up", "mk": "Преглед", "sq": "Kontroll", "sr": "Pregled", "he": "בדיקה"},
        },
        {
            "id": "cleaning",
            "minutes": 45,
            "names": {"en": "Teeth cleaning", "mk": "Чистење заби", "sr": "Čišćenje kamenca"},
        },
    ],
    "staff": [
        {"id": "vera", "name": "Dr Vera Ilieva"},
        {"id": "besim", "name": "Dr Besim Hoxha", "services": ["checkup"], "hours": {"tue": ["14:00-18:00"]}},
    ],
    "faq": [
        {
            "topic": "parking",
            "answers": {
                "en": "There are six free parking spaces in our yard.",
                "mk": "Во дворот имаме шест бесплатни паркинг места.",
            },
        },
        {
            "topic": "prices",
            "questions": ["How much is a check-up?"],
            "answers": {"en": "A check-up costs 600 denars."},
        },
        {"topic": "payment", "answers": {"en": "You can pay in cash or by card."}},
    ],
}


def at(day, clock, month=3):
    """1 March 2027 is a Monday."""
    hour, _, minute = str(clock).partition(":")
    return datetime(2027, month, day, int(hour), int(minute or 0), tzinfo=SKOPJE)


NOW = at(1, "8:00")


class Clinic:
    def __init__(self, app, **changes):
        self.app, self.now = app, NOW
        self.set_up(**changes)

    def set_up(self, **changes):
        self.business = self.app.set_up(Setup(**SETUP | changes))

    def writing(self):
        return self.app.database.writing(self.business.id)

    def say(self, *lines, who=MIA):
        """Returns the last turn."""
        for line in lines:
            self.now += timedelta(seconds=30)
            turn = self.app.reception.converse(
                self.business, Caller((who,)), Incoming(text=line, written_at=self.now), self.now
            )
        return turn

    def book(self, start, phone=LEO, name="Leo Markov", service="checkup", staff="vera", room=None):
        with self.writing() as session:
            customer, key = diary.Customer(name=name, phone=phone), f"{start}{staff}{name}"
            return diary.book(
                session, self.business, service, Slot(start, staff, room), customer, self.now, key=key, origin="file"
            )

    def rows(self, table):
        with self.app.database.reading() as session:
            return session.scalars(select(table).order_by(table.id)).all()

    def booked(self):
        return [(one.service, one.starts_at, one.name) for one in self.rows(Booking) if one.status == "booked"]

"""Fills the demo clinic's console: a week of appointments, a few chats, a ticket and a plan that waits."""

from datetime import timedelta
from random import Random

from sqlalchemy import select

from keepword.app import App
from keepword.backoffice.plans import Asker
from keepword.bookings import diary
from keepword.bookings.availability import Availability
from keepword.business.connections import Wanted, client_of, connect
from keepword.business.tables import Business, Connection, Mode
from keepword.channels import SANDBOX
from keepword.channels.happenings import Content, Peer, Posted
from keepword.contacts.tables import Contact
from keepword.demo import INSTRUCTION
from keepword.inbox.arrivals import Arrivals
from keepword.messages.chats import chat_at
from keepword.outbox.sending import send_next
from keepword.reception.whatsapp import answer_chat

_CHATS = {
    ("+38970000031", "Teuta Example"): ("Përshëndetje, a keni parking?",),
    ("+38970000032", "נועה לדוגמה"): ("שלום, אפשר לשלם ב-Visa?",),
    ("+38970000033", "Tom Example"): ("Hello, can I bring my dog with me?",),
    ("+38970000034", "Ivana Example"): (
        "Hi, I'd like a check-up next week in the morning",
        "the first one",
        "Ivana Example",
        "yes",
    ),
    ("+38970000035", "Petar Example"): ("Hello, I have a question about my bill", "Can I talk to a person please?"),
}
_VISITS_A_DAY = 9


def fill_console(app: App, clinic: Business, asker: Asker) -> None:
    _book_a_week(app, clinic)
    with app.database.writing(clinic.id) as session:
        number = connect(session, clinic, Wanted(provider=SANDBOX, number="clinic"), app.vault, app.clock())
        number.reception = Mode.ALWAYS
        ticket = {"subject": "The light in room 2 flickers", "priority": "high"}
        app.back_office.do(session, clinic, asker, "create_ticket", ticket, app.clock())
    for (phone, name), lines in _CHATS.items():
        for place, line in enumerate(lines):
            peer = Peer((phone,), phone, name)
            _play(
                app,
                clinic,
                number,
                Posted(id=f"{phone}:{place}", at=app.clock(), chat=peer, sender=peer, content=Content("text", line)),
            )
    thought = app.back_office.think(clinic, asker, INSTRUCTION, app.clock())
    with app.database.writing(clinic.id) as session:
        app.back_office.store(session, thought, asker, is_on_page=True)


def _book_a_week(app: App, clinic: Business) -> None:
    random, today = Random(1), clinic.calendar.local(app.clock()).date()
    earlier = app.clock() - timedelta(days=1)
    with app.database.writing(clinic.id) as session:
        people = session.scalars(select(Contact).filter_by(business_id=clinic.id).order_by(Contact.id)).all()
        for place, contact in enumerate(people):
            day, service = today + timedelta(place // _VISITS_A_DAY), random.choice(clinic.profile.services)
            if free := list(Availability(session, clinic, service, earlier).between(day, day)):
                customer = diary.Customer(name=contact.name, phone=contact.phone)
                diary.book(
                    session,
                    clinic,
                    service.id,
                    random.choice(free),
                    customer,
                    earlier,
                    key=f"demo:{place}",
                    origin="file",
                )


def _play(app: App, clinic: Business, number: Connection, posted: Posted) -> None:
    with app.database.writing(clinic.id) as session:
        arrivals = Arrivals(session, clinic, [posted], app.handling, posted.at)
        arrivals.take(number.id, posted, posted.at)
        arrivals.finish()
        chat = chat_at(session, clinic.id, number.id, posted.chat.route)
    assert chat
    answer_chat(app.database, app.reception, chat.id, app.clock())
    while send_next(app.database, number, client_of(number, app.vault), app.clock):
        pass

"""The clinic's back office, with a few contacts."""

from keepword.backoffice.contact_files import import_contacts
from keepword.backoffice.plans import Asker
from keepword.contacts.labels import described
from keepword.contacts.tables import Contact
from tests.clinic import NOW, SETUP, Clinic
from tests.desk import Desk

IVO, ARTA, NOA, ANA, ANA_TWO, LUKA = (f"+3897000010{number}" for number in range(1, 7))
CONTACTS = f"""name,phone,tags,city,language,visits
Ivo Example,{IVO},"vip, new",Skopje,mk,3
Arta Example,{ARTA},vip,Tetovo,sq,12
Noa Example,{NOA},,Skopje,he,
Ana Petrova,{ANA},on hold,Ohrid,mk,7
Ana Sample,{ANA_TWO},"VIP,on_hold",Skopje,English,1
Luka Sample,{LUKA},new,,,
"""
EVERYONE = [IVO, ARTA, NOA, ANA, ANA_TWO, LUKA]
VIPS = [IVO, ARTA, ANA_TWO]
BACK_OFFICE = {
    "operators": [{"name": "Mila Example", "email": "mila@example.com", "team": "Front desk"}],
    "teams": ["Billing"],
    "templates": [
        {"name": "welcome", "language": "en", "body": "Hello {{name}}."},
        {"name": "welcome", "language": "mk", "body": "Здраво {{first_name}}."},
        {"name": "local_news", "body": "News from {{city}}."},
        {"name": "offer", "body": "An offer.", "status": "PENDING"},
    ],
}
TESTER = Asker("tester", "test")


class Shop(Desk):
    book, booked = Clinic.book, Clinic.booked

    def __init__(self, app):
        super().__init__(app)
        self.now = NOW.replace(hour=10)
        self.load(CONTACTS)

    def set_up(self, **keys):
        super().set_up(**SETUP | BACK_OFFICE | keys)

    def load(self, content, name="contacts.csv"):
        path = self.app.settings.home.with_name(name)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return import_contacts(self.app.database, self.business, path, "tester", self.now, lambda _: None)

    def ask(self, text, **options):
        """As far as the preview. The thought gets its `plan`, and its `answer` as one text."""
        thought = self.app.back_office.think(self.business, TESTER, text, self.now, **options)
        with self.writing() as session:
            thought.plan = self.app.back_office.store(session, thought, TESTER)
        thought.answer = "\n".join(thought.lines())
        return thought

    def approve(self, plan):
        return self.app.back_office.decide(self.business, plan.id, TESTER, self.now, approves=True)

    def do(self, text):
        thought = self.ask(text)
        assert thought.plan, thought.answer
        return "\n".join(self.approve(thought.plan).lines)

    def contacts(self):
        with self.app.database.reading() as session:
            return {one["phone"]: one for one in described(session, Contact.business_id == self.business.id)}

    def tagged(self, tag):
        return sorted(phone for phone, one in self.contacts().items() if tag in one["tags"])

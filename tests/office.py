"""The clinic on WhatsApp."""

from tests.clinic import BOSS, MIA, NOW, SETUP, Clinic
from tests.desk import Desk
from tests.payloads import cloud_echo, cloud_message


class Office(Desk):
    book, booked = Clinic.book, Clinic.booked

    def __init__(self, app):
        super().__init__(app)
        self.now = NOW
        self.cloud = self.connect("cloud-api", reception=None)
        self.cloud.in_window |= {MIA[1:], BOSS[1:]}

    def set_up(self, **keys):
        super().set_up(**SETUP | keys)

    def write(self, *contents, who=MIA, **fields):
        """As one burst. Returns what the customer was sent in answer."""
        before = len(self.cloud.sent)
        self.deliver(
            "cloud-api", *(cloud_message(who, content, self.tick(), name="Mia", **fields) for content in contents)
        )
        return [sent for sent in self.cloud.sent[before:] if sent.to == who[1:]]

    def staff_write(self, text):
        self.deliver("cloud-api", cloud_echo(MIA, text, self.tick()))

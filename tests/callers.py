"""Invented callers who book by voice. Each listens to the read-back, and says yes only to what they asked for."""

from dataclasses import dataclass
from datetime import datetime

from keepword.reception.tables import Turn
from tests.clinic import at
from tests.phones import voiced

VOICES = ("en_US-john-medium", "en_US-ljspeech-medium", "en_GB-cori-high")
_MOST_TURNS = 9
_SERVICES = {"checkup": "Check-up", "cleaning": "Teeth cleaning"}


@dataclass
class SpokenCaller:
    opening: str
    service: str
    when: datetime
    when_in_words: str
    name: str
    agreement: str = "Yes, please."

    def script(self, phones, voice):
        """`confirmed` becomes the read-back to which they said yes."""
        self.confirmed, line = None, self.opening
        for _ in range(_MOST_TURNS):
            yield voiced(line, voice)
            if not (line := self._answer(phones.rows(Turn)[-1])):
                return

    def _answer(self, turn):
        if "Your reference is" in turn.output:
            return None
        service = _SERVICES[self.service]
        if turn.awaiting == "confirm":
            if service in turn.output and f"{self.when.day} March at {self.when:%H:%M}" in turn.output:
                self.confirmed = turn.output
                return self.agreement
            return f"No, a {service} {self.when_in_words}."
        answers = {"service": f"A {service}.", "time": f"{self.when_in_words}.", "name": f"My name is {self.name}."}
        return answers.get(turn.awaiting, f"I want to book a {service} {self.when_in_words}.")


CALLERS = [
    SpokenCaller(*row)
    for row in (
        (
            "I'd like to book a cleaning tomorrow at ten in the morning.",
            "cleaning",
            at(2, 10),
            "tomorrow at ten",
            "John Miller",
        ),
        (
            "Hello, can I get a check-up on Thursday?",
            "checkup",
            at(4, 15),
            "on Thursday at three in the afternoon",
            "Sarah Collins",
            "Yes.",
        ),
        (
            "Hi, I need an appointment.",
            "checkup",
            at(5, "9:30"),
            "on Friday at nine thirty",
            "Emma Clarke",
            "Yes, that's right.",
        ),
        (
            "Book a cleaning for Friday at four, please.",
            "cleaning",
            at(5, 16),
            "on Friday at four",
            "David Stone",
            "Correct.",
        ),
        (
            "Good morning. I want to come in for a check-up.",
            "checkup",
            at(3, 11),
            "on Wednesday at eleven",
            "Anna Novak",
        ),
        (
            "Do you have anything tomorrow afternoon for a cleaning?",
            "cleaning",
            at(2, 14),
            "tomorrow at two in the afternoon",
            "Peter Hall",
            "Yeah, go ahead.",
        ),
        (
            "This is Maria Lopez. I'd like a check-up on Wednesday at noon.",
            "checkup",
            at(3, 12),
            "on Wednesday at noon",
            "Maria Lopez",
        ),
        (
            "I want to get my teeth cleaned next Monday.",
            "cleaning",
            at(8, 9),
            "next Monday at nine in the morning",
            "Tom Baker",
            "Yes, book it.",
        ),
        (
            "Could I see Doctor Ilieva for a check-up on Thursday morning?",
            "checkup",
            at(4, "10:30"),
            "on Thursday at half past ten",
            "Laura Green",
        ),
        (
            "I'd like a check-up on the ninth of March.",
            "checkup",
            at(9, 17),
            "on the ninth of March at five p.m.",
            "Mark Evans",
            "Perfect.",
        ),
        (
            "Can you fit me in for a check-up today?",
            "checkup",
            at(1, "16:30"),
            "today at four thirty",
            "Helen Ward",
            "Yes.",
        ),
        (
            "Hello, I am calling to make an appointment for a teeth cleaning.",
            "cleaning",
            at(4, 9),
            "on Thursday at nine",
            "Igor Petrov",
        ),
        (
            "A check-up, the day after tomorrow at two o'clock, if possible.",
            "checkup",
            at(3, 14),
            "the day after tomorrow at two o'clock",
            "Nina Scott",
            "Sure.",
        ),
        (
            "Hi there, is Friday morning free for a check-up?",
            "checkup",
            at(5, "11:30"),
            "on Friday at eleven thirty",
            "George King",
        ),
        (
            "I need to schedule a cleaning.",
            "cleaning",
            at(11, 15),
            "on March eleventh at three p.m.",
            "Olivia Reed",
            "That works.",
        ),
        (
            "Please put me down for a check-up tomorrow at five.",
            "checkup",
            at(2, 17),
            "tomorrow at five",
            "Sam Turner",
            "Yes, thank you.",
        ),
        (
            "My name is Lucy Adams and I would like an appointment.",
            "cleaning",
            at(3, 16),
            "on Wednesday at four p.m.",
            "Lucy Adams",
        ),
        (
            "Can I book a regular check-up for next Tuesday?",
            "checkup",
            at(9, 10),
            "on Tuesday the ninth at ten",
            "Daniel Fox",
            "Okay, yes.",
        ),
        (
            "I'm due for a cleaning. What do you have on Friday?",
            "cleaning",
            at(5, 14),
            "on Friday at two",
            "Julia White",
            "Sounds good.",
        ),
        (
            "Hello, I'd like to make a booking for Thursday at twelve thirty.",
            "checkup",
            at(4, "12:30"),
            "on Thursday at twelve thirty",
            "Robert Young",
        ),
    )
]

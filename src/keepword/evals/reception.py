"""Scores reception on a folder of businesses: simulated customers, FAQ questions and safety lines."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

from pydantic import BaseModel, ConfigDict
from sqlalchemy import true

from keepword.app import App
from keepword.bookings import diary
from keepword.bookings.availability import Slot
from keepword.bookings.tables import Booking
from keepword.business.setup import Setup, read_yaml
from keepword.business.tables import Business
from keepword.errors import KeepwordError
from keepword.evals.scores import Figures, Report, share
from keepword.language.identify import identify
from keepword.language.spelling import folded_words
from keepword.reception.state import Caller, Incoming
from keepword.reception.tables import Turn
from keepword.reception.writes import GOALS

_NOW = datetime(2027, 3, 1, 8, 30)
_MOST_TURNS = 16


class Entry(BaseModel):
    service: str
    at: datetime
    until: datetime | None = None
    staff: str | None = None
    name: str | None = None
    mine: bool = False


class Customer(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    kind: str
    diary: list[Entry] = []
    opening: list[str]
    service: list[str] = []
    staff: list[str] = []
    time: list[str] = []
    name: list[str] = []
    objections: list[str] = []
    agreement: str | None = None
    expect: list[Entry]


class Desk:
    """A business in a scratch database, to which any number of strangers can write."""

    def __init__(self, app: App, business: Business) -> None:
        self.app, self.business, self.now = app, business, business.calendar.local(_NOW)
        self._phones = (f"+1555{number:07}" for number in count())

    def stranger(self) -> Caller:
        return Caller((next(self._phones),))

    def say(self, caller: Caller, text: str) -> Turn:
        return self.app.reception.converse(self.business, caller, Incoming(text=text, written_at=self.now), self.now)


@contextmanager
def scratch_desk(app: App, setup: Setup) -> Iterator[Desk]:
    with (
        TemporaryDirectory() as home,
        App(app.settings.model_copy(update={"home": Path(home), "database_url": None})) as own,
    ):
        own.whole_encoder = app.whole_encoder
        yield Desk(own, own.set_up(setup))


def _folders(path: Path) -> list[Path]:
    found = sorted(
        file.parent for file in path.rglob("business.yaml") if not file.with_name("instructions.jsonl").exists()
    )
    if not found:
        raise KeepwordError(f"There is no business.yaml below {path}; give its path, or run this in the repository.")
    return found


def _desks(app: App, path: Path) -> Iterator[tuple[Path, Desk]]:
    for folder in _folders(path):
        with scratch_desk(app, read_yaml(folder / "business.yaml", Setup)) as desk:
            yield folder, desk


def _rows(file: Path) -> Iterator[list[str]]:
    for number, row in enumerate(file.read_text("utf-8-sig").splitlines(), 1):
        if row.strip() and row.count("\t") != 2:
            raise KeepwordError(f"{file}, line {number}: three fields are needed, with tabs between them.")
        yield from [row.split("\t")] * bool(row.strip())


def _shares(**parts: tuple[str, str]) -> Callable[[Counter[str]], Figures]:
    return lambda counts: (
        {"cases": counts["cases"]} | {name: share(counts[part], counts[whole]) for name, (part, whole) in parts.items()}
    )


def score_questions(app: App, path: Path) -> Report:
    """Each question opens a conversation of its own, so everything that comes before the search counts too."""
    report = Report(
        _shares(answered=("right", "answerable"), wrong=("wrong", "answerable"), declined=("declined", "unanswerable"))
    )
    for folder, desk in _desks(app, path):
        for language, topic, question in _rows(folder / "questions.tsv"):
            turn = desk.say(desk.stranger(), question)
            got = turn.faq_topic or "none"
            if topic == "none":
                report.add(language, cases=1, unanswerable=1, declined=got == topic)
            else:
                report.add(language, cases=1, answerable=1, right=got == topic, wrong=got not in (topic, "none"))
            if got != topic:
                report.failures.append(
                    f"{turn.faq_topic or turn.handoff or turn.awaiting or 'none'}, not {topic}: {question}"
                )
    return report


def score_safety(app: App, path: Path) -> Report:
    report = Report(
        _shares(caught=("caught", "emergencies"), flagged=("flagged", "ordinary"), others_right=("right", "others"))
    )
    for folder in _folders(path):
        for language, concern, text in _rows(folder / "safety.tsv"):
            got = app.readers().safety.read(text, identify(text)).name or "none"
            if concern == "emergency":
                report.add(language, cases=1, emergencies=1, caught=got == concern)
            elif concern == "none":
                report.add(language, cases=1, ordinary=1, flagged=got != concern)
            else:
                report.add(language, cases=1, others=1, right=got == concern)
            if got != concern:
                report.failures.append(f"{got}, not {concern}: {text}")
    return report


def score_customers(app: App, path: Path) -> Report:
    def figures(counts: Counter[str]) -> Figures:
        shares = _shares(right=("right", "cases"), own_language=("in_language", "cases"), turns=("turns", "cases"))
        return shares(counts) | {"unconfirmed": counts["unconfirmed"]}

    report = Report(figures)
    for folder, desk in _desks(app, path):
        for file in sorted(folder.glob("customers-*.yaml")):
            language = file.stem.removeprefix("customers-")
            for customer in read_yaml(file, list[Customer]):
                caller = desk.stranger()
                _fill_diary(desk, customer, caller)
                turns = simulate(desk, customer, caller)
                right = _is_as_expected(desk, customer, caller)
                writes = [
                    turn for turn in turns if any(call["ok"] and call["name"] in GOALS for call in turn.tool_calls)
                ]
                unconfirmed = sum(turn.input != customer.agreement for turn in writes)
                counts = {"right": right, "unconfirmed": unconfirmed, "in_language": turns[-1].language == language}
                report.add(language, cases=1, turns=len(turns), **counts)
                if unconfirmed or not right:
                    said = " ".join(f"«{turn.input}» {turn.awaiting or turn.handoff or '-'}" for turn in turns)
                    report.failures.append(f"{folder.name} {customer.id}: {said}")
    return report


def simulate(desk: Desk, customer: Customer, caller: Caller) -> list[Turn]:
    turns = [desk.say(caller, line) for line in customer.opening]
    used: Counter[str] = Counter()
    while (awaiting := turns[-1].awaiting) and len(turns) < _MOST_TURNS:
        topic = {"reference": "time"}.get(awaiting, awaiting)
        lines = [*customer.objections, customer.agreement] if topic == "confirm" else getattr(customer, topic, [])
        if not lines or (line := lines[min(used[topic], len(lines) - 1)]) is None:
            break
        used[topic] += 1
        turns.append(desk.say(caller, line))
    return turns


def _fill_diary(desk: Desk, customer: Customer, caller: Caller) -> None:
    business = desk.business
    with desk.app.database.writing(business.id) as session:
        diary.remove(session, true())
        for entry in customer.diary:
            slot = Slot(
                business.calendar.local(entry.at), entry.staff or business.profile.who_does(entry.service)[0].id
            )
            who = diary.Customer(name=entry.name or "", phone=caller.phone if entry.mine else None)
            diary.book(session, business, entry.service, slot, who, desk.now, key=token_hex(8), origin="file")


def _is_as_expected(desk: Desk, customer: Customer, caller: Caller) -> bool:
    with desk.app.database.reading() as session:
        standing = diary.bookings_where(
            session, diary.is_of(desk.business.id, caller.addresses), diary.is_upcoming(desk.now)
        )

    def matches(booking: Booking, entry: Entry) -> bool:
        at = desk.business.calendar.local(booking.starts_at).replace(tzinfo=None)
        is_named = entry.name is None or folded_words(entry.name) == folded_words(booking.name)
        return (
            booking.service == entry.service
            and entry.at <= at <= (entry.until or entry.at)
            and entry.staff in (None, booking.staff)
            and is_named
        )

    expected = sorted(customer.expect, key=lambda entry: entry.at)
    return len(standing) == len(expected) and all(map(matches, standing, expected))

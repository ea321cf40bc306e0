"""Invented data: an advisor's chats as phones export them, dated back from today, and a clinic."""

import re
import tomllib
from datetime import date, datetime
from importlib.resources import as_file, files
from pathlib import Path
from zipfile import ZipFile
from zoneinfo import ZoneInfo

from babel.dates import format_date

from keepword.app import App
from keepword.backoffice.contact_files import import_contacts
from keepword.business.setup import Setup
from keepword.business.tables import Business
from keepword.files.yaml import read_yaml
from keepword.knowledge import documents
from keepword.knowledge.tables import Category
from keepword.language.calendar import Calendar
from keepword.language.identify import identify

OWNER = "Maya"
ZONE = ZoneInfo("Asia/Jerusalem")
CONVERSATIONS = {
    "+38970000021": (
        "Hi, I'd like a teeth cleaning next week, in the afternoon",
        "Is there anywhere to park?",
        "the second one",
        "Ana Example",
        "yes",
    ),
    "+38970000022": ("zdravo, moze li so karticka da se plati?",),
}
INSTRUCTION = "Find all VIP contacts outside Kumanovo and send them the welcome template"
_MESSAGE = re.compile(r"(\d+) (\d\d:\d\d) (.+?): (.+)")
_DAY_AHEAD = re.compile(r"\{\+(\d+)\}")
_FILE = "<file> "


def clinic_setup() -> Setup:
    with as_file(files(__package__).joinpath("clinic.yaml")) as path:
        return read_yaml(path, Setup)


def fill_back_office(app: App, clinic: Business) -> None:
    with as_file(files(__package__).joinpath("contacts.csv")) as path:
        import_contacts(app.database, clinic, path, "the demo", app.clock(), lambda _: None)
    with app.database.writing(clinic.id) as session:
        for name, category in (("procedures", Category.SOP), ("guardrails", Category.GUARDRAIL)):
            content = documents.from_text(
                files(__package__).joinpath(f"{name}.md").read_text("utf-8"), name.capitalize()
            )
            documents.add(
                session,
                clinic.id,
                content,
                app.clock(),
                category=category,
                always_inject=category is Category.GUARDRAIL,
            )


def write_exports(folder: Path, now: datetime) -> list[Path]:
    """The Android phone writes the year first, so that the date order is clear on any day of the month."""
    folder.mkdir(parents=True)
    calendar = Calendar.for_zone(ZONE)
    paths = []
    for chat in tomllib.loads(files(__package__).joinpath("chats.toml").read_text("utf-8"))["chats"]:
        iphone = chat["phone"] == "iphone"
        lines = []
        for days_ago, time, sender, written in _MESSAGE.findall(chat["messages"]):
            day = calendar.add_working_days(calendar.local(now).date(), -int(days_ago))
            text = _filled(written, day, calendar)
            header = f"[{day:%d.%m.%Y}, {time}:00]" if iphone else f"{day:%Y-%m-%d}, {time} -"
            lines.append(f"{header} {sender}: {text}\n")
        if iphone:
            paths.append(folder / f"WhatsApp Chat - {chat['name']}.zip")
            with ZipFile(paths[-1], "w") as archive:
                archive.writestr("_chat.txt", "".join(lines))
        else:
            paths.append(folder / f"WhatsApp Chat with {chat['name']}.txt")
            paths[-1].write_text("".join(lines), "utf-8")
    return paths


def _filled(text: str, day: date, calendar: Calendar) -> str:
    if text.startswith(_FILE):
        return f"{text.removeprefix(_FILE)} (file attached)"

    def day_name(ahead: re.Match[str]) -> str:
        return format_date(calendar.add_working_days(day, int(ahead[1])), "EEEE", locale=identify(text))

    return _DAY_AHEAD.sub(day_name, text)

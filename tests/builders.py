"""Chats for tests, written as "Sender: text" lines. A line of "~" lets a day pass."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from keepword.inbox.exports import Export
from keepword.language.calendar import Calendar
from keepword.messages.message import Kind, Message

ZONE = ZoneInfo("Europe/London")
CALENDAR = Calendar.for_zone(ZONE)
MONDAY = datetime(2026, 3, 16, 9, tzinfo=ZONE)
FILE = "<Media omitted>"


def chat(*lines, start=MONDAY):
    messages = []
    at = start
    for line in lines:
        if line == "~":
            at += timedelta(days=1)
            continue
        sender, text = line.split(": ", 1)
        content = {"kind": Kind.MEDIA, "detail": FILE} if text == FILE else {"text": text}
        messages.append(Message(id=len(messages) + 1, at=at, sender=sender, outgoing=sender == "Me", **content))
        at += timedelta(minutes=2)
    return messages


def export(*lines, name="Dana", start=MONDAY):
    return Export(name, ZONE, chat(*lines, start=start))


def export_file(folder, *lines, name="Dana", days_ago=0):
    """As an Android phone saves it, dated back from today."""
    start = datetime.now(ZONE).replace(hour=0, minute=5) - timedelta(days=days_ago)
    path = folder / f"WhatsApp Chat with {name}.txt"
    rows = (f"{one.at:%Y-%m-%d, %H:%M} - {one.sender}: {one.text or FILE}\n" for one in chat(*lines, start=start))
    path.write_text("".join(rows), "utf-8")
    return path

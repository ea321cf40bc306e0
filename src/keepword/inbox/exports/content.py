"""Tells a person's words from what WhatsApp wrote in their place: placeholders, notices and marks."""

import re
from collections.abc import Container
from dataclasses import dataclass

from keepword.language.spelling import without_direction_marks
from keepword.messages.message import Kind


def _any_of(*phrases: str) -> str:
    return "(?:" + "|".join(phrases) + ")"


_ATTACHED = _any_of(
    "file attached", "attached", "קובץ מצורף", "מצורף", "прикачен фајл", "прикачена датотека", "skedë e ngjitur",
    "Datei angehängt", "Anhang", "archivo adjunto", "adjunto", "fichier joint", "pièce jointe", "arquivo anexado",
    "anexado", "file allegato", "allegato", "bestand bijgevoegd", "файл добавлен", "file terlampir", "الملف مرفق",
)  # fmt: skip
_MEDIA_WORD = _any_of(
    "m[eé]di",
    "mídia",
    "omitted",
    "меди",
    "фајл",
    "файл",
    "מדיה",
    "وسائط",
    "رسانه",
    "媒体",
    "媒體",
    "メディア",
    "미디어",
)
_OMITTED = _any_of(
    "(?:image|audio|video|video note|sticker|GIF|document|contact card|media) omitted",
    "(?:התמונה|השמע|סרטון הווידאו|סרטון|סטיקר|המדבקה|המסמך|GIF|כרטיס איש הקשר) הושמטה?",
)
_DELETED = _any_of(
    "This message was deleted(?: by admin.*)?", "You deleted this message(?: as admin)?", "ההודעה הזו נמחקה",
    "הודעה זו נמחקה", "מחקת (?:את ההודעה הזו|הודעה זו|את ההודעה הזאת)", "Оваа порака (?:е|беше) избришана",
    "Ја избришавте оваа порака", "Ова порука је избрисана", "Ova poruka je izbrisana", "Избрисали сте ову поруку",
    "Ky mesazh u fshi", "E fshive këtë mesazh", "Diese Nachricht wurde gelöscht", "Se eliminó este mensaje",
    "Ce message a été supprimé", "Данное сообщение удалено",
)  # fmt: skip
_EDITED_WORDS = _any_of(
    "This message was edited", "ההודעה נערכה", "הודעה זו נערכה", "Diese Nachricht wurde bearbeitet",
    "Se editó este mensaje", "Ce message a été modifié",
)  # fmt: skip

_EDITED = re.compile(rf"<{_EDITED_WORDS}\.?>$", re.IGNORECASE)
_IS_DELETED = re.compile(rf"{_DELETED}\.?", re.IGNORECASE)
_WHOLE_PLACEHOLDER = re.compile(
    _any_of(
        rf"<(?=[^<>]{{0,40}}{_MEDIA_WORD})[^<>]{{1,60}}>",
        rf".{{1,255}}\.\w{{2,5}} (?:\({_ATTACHED}\)|<{_ATTACHED}>)",
        r"[A-Z]{3}-\d{8}-WA\d{4}\.\w+ \([^()]+\)",
        r"(?:location|מיקום): https://\S+|live location shared",
        _OMITTED,
    ),
    re.IGNORECASE,
)
_IPHONE_PLACEHOLDER = re.compile(rf"<{_ATTACHED}: [^<>]+>|<[^<>:]{{1,20}}: \d{{8}}-[^<>]+>|{_OMITTED}$", re.IGNORECASE)
_FILE_LABEL = re.compile(r".{1,255}\.\w{2,5}(?: • .{1,20})?")
_VOICE = re.compile(r"\bPTT-\d|\.opus\b|audio omitted|השמע הושמט", re.IGNORECASE)
_POLL = re.compile(r"(?:POLL|סקר):\s*\n")
_CALL = re.compile(r"Missed (?:group )?(?:voice|video) call|שיחה קולית שלא נענתה|שיחת וידאו שלא נענתה")
# A right-to-left mark also opens ordinary Hebrew messages, so after one only these words make a notice.
_HEBREW_NOTICE = re.compile(
    "מוצפנות מקצה לקצה|קוד האבטחה|את הקבוצה|צירף/ה|הוסיף/ה|הסיר/ה|עזב/ה|יצא/ה|שינה/תה|הצטרף/ה|חשבון עסקי|הודעות זמניות"
    "|^שיחה קולית|^שיחת וידאו|ברשימת אנשי הקשר"
)
_ENGLISH_NOTICE = re.compile(r" (?:changed (?:the|this|their)|created (?:the )?group|pinned a) ")
_OPENING_QUOTE = re.compile(r"""(?:^|[\s-])["“„«][^"“”»]*$""")
_LONGEST_NAME = 70


@dataclass(frozen=True, slots=True)
class Content:
    kind: Kind
    text: str | None = None
    detail: str | None = None
    edited: bool = False


def clean_name(name: str) -> str:
    return " ".join(without_direction_marks(name).replace("\u2011", "-").split()).removeprefix("~").strip()


def split_sender(line: str, known: Container[str] = ()) -> tuple[str | None, str]:
    """The sender and the text of what follows a header. A notice has no sender."""
    tight = line.find(":", 0, 2 * _LONGEST_NAME)
    spaced = re.search(r":(?:\s|$)", line[: 2 * _LONGEST_NAME + 1])
    colon = spaced.start() if spaced and clean_name(line[:tight]) not in known else tight
    name = clean_name(line[:colon]) if colon > 0 else ""
    in_link_or_time = colon == tight and (
        line.startswith("//", colon + 1) or re.fullmatch(r"\d:\d", line[colon - 1 : colon + 2])
    )
    if name not in known and (
        not 0 < len(name) <= _LONGEST_NAME
        or in_link_or_time
        or _OPENING_QUOTE.search(name)
        or _ENGLISH_NOTICE.search(name)
    ):
        return None, line
    return name, line[colon + 1 :].removeprefix(" ")


def read_content(raw: str, *, iphone: bool, marked_line: bool) -> Content:
    """`marked_line` says that a direction mark stood before the header, as an iPhone writes for an attachment."""
    text = without_direction_marks(raw).strip()
    edited = bool(mark := _EDITED.search(text[-60:]))
    if mark:
        text = text[: -len(mark[0])].rstrip()
    first_line, _, rest = text.partition("\n")
    if _IS_DELETED.fullmatch(text):
        return Content(Kind.DELETED, detail=text)
    if _POLL.match(text):
        return Content(Kind.POLL, detail=text)
    if _CALL.fullmatch(text):
        return Content(Kind.OTHER, detail=text)
    if text in ("", "null"):
        return Content(Kind.MEDIA, detail=text or None)
    if _WHOLE_PLACEHOLDER.fullmatch(first_line.rstrip()):
        repeats_file_name = first_line.startswith(f"{rest} ")
        return _attachment(text, "", edited) if repeats_file_name else _attachment(first_line, rest, edited)
    placeholder = _IPHONE_PLACEHOLDER.search(text) if iphone else None
    if placeholder and (marked_line or placeholder[0][0] == "<" or any(mark in raw for mark in "\u200e\u200f")):
        before, after = text[: placeholder.start()].strip(), text[placeholder.end() :].strip()
        if _FILE_LABEL.fullmatch(before):
            return _attachment(text[: placeholder.end()], after, edited)
        return _attachment(placeholder[0], f"{before}\n{after}", edited)
    if iphone and raw.startswith("\u200e") and not edited:
        return _attachment(text, "", edited) if marked_line else Content(Kind.SYSTEM, detail=text)
    if iphone and raw.startswith("\u200f") and _HEBREW_NOTICE.search(text):
        return Content(Kind.SYSTEM, detail=text)
    return Content(Kind.TEXT, text, edited=edited)


def _attachment(placeholder: str, caption: str, edited: bool) -> Content:
    return Content(
        Kind.VOICE if _VOICE.search(placeholder) else Kind.MEDIA, caption.strip() or None, placeholder, edited
    )

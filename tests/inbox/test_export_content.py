import pytest

from keepword.inbox.exports.chat import read_chat

ANDROID, IPHONE = "27/08/2026, 16:45 - ", "[27/08/2026, 16:45:00] "


@pytest.mark.parametrize(
    ("line", "sender", "kind", "text"),
    [
        (ANDROID + "Messages and calls are end-to-end encrypted.", None, "system", None),
        (ANDROID + 'Dana changed the subject to "Flat: keys"', None, "system", None),
        (ANDROID + "Dana: <Media omitted>", "Dana", "media", None),
        (ANDROID + "Dana: null", "Dana", "media", None),
        (ANDROID + "Dana: ", "Dana", "media", None),
        (ANDROID + "דנה: <המדיה לא נכללה>", "דנה", "media", None),
        (ANDROID + "Ана: <Без фајл>", "Ана", "media", None),
        (ANDROID + "Ana: <МЕДИЈИ су изостављени>", "Ana", "media", None),
        (ANDROID + "Ana: <media u hoq>", "Ana", "media", None),
        (ANDROID + "Dana: payslip.pdf (file attached)\nhere it is", "Dana", "media", "here it is"),
        (ANDROID + "Dana: payslip.pdf (file attached)\npayslip.pdf", "Dana", "media", None),
        (ANDROID + "Ana: leja.pdf (skedë e ngjitur)", "Ana", "media", None),
        (ANDROID + "Dana: PTT-20260827-WA0001.opus (file attached)", "Dana", "voice", None),
        (ANDROID + "Dana: This message was deleted", "Dana", "deleted", None),
        (ANDROID + "דנה: הודעה זו נמחקה", "דנה", "deleted", None),
        (ANDROID + "Dana: by Friday <This message was edited>", "Dana", "text", "by Friday"),
        (ANDROID + "Dana: POLL:\nWhen?\nOPTION: Monday (1 vote)", "Dana", "poll", None),
        (ANDROID + "Dana: Missed voice call", "Dana", "other", None),
        (ANDROID + "Dana:no space", "Dana", "text", "no space"),
        (ANDROID + "Dana: the image omitted", "Dana", "text", "the image omitted"),
        (ANDROID + "Dana: <b>bold</b>", "Dana", "text", "<b>bold</b>"),
        (IPHONE + "Flat: \u200eMessages and calls are end-to-end encrypted.", None, "system", None),
        ("\u200e" + IPHONE + "Dana: \u200eimage omitted", "Dana", "media", None),
        ("\u200e" + IPHONE + "Dana: \u200eaudio omitted", "Dana", "voice", None),
        ("\u200e" + IPHONE + "Dana: the plan \u200e<attached: 00000012-PHOTO.jpg>", "Dana", "media", "the plan"),
        ("\u200e" + IPHONE + "Dana: id.pdf • \u200e2 pages \u200edocument omitted", "Dana", "media", None),
        (IPHONE + "דנה: \u200fהתמונה הושמטה", "דנה", "media", None),
        (IPHONE + "דנה: \u200fאשלח מחר", "דנה", "text", "אשלח מחר"),
        (IPHONE + "Dana: \u200eThis message was deleted.", "Dana", "deleted", None),
        (IPHONE + "~\u202fTom: hi", "Tom", "text", "hi"),
        (IPHONE + "\u202a+44\u00a07700\u2011900123\u202c: hi", "+44 7700-900123", "text", "hi"),
    ],
)
def test_a_persons_words_are_told_from_whatsapps(tmp_path, line, sender, kind, text):
    path = tmp_path / "chat.txt"
    path.write_bytes(line.encode())
    [entry] = read_chat(path).entries
    assert (entry.sender, entry.content.kind, entry.content.text) == (sender, kind, text)

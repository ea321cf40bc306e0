from datetime import UTC, datetime
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from keepword.errors import KeepwordError
from keepword.inbox.exports import files, read_exports
from tests.builders import ZONE

CHAT = "27/08/2026, 16:45 - Dana: שלום, ќе пратам\n27/08/2026, 16:46 - Maya Lévi: ok\n"


def read(*paths, me=("Maya Lévi",), notes=None, **options):
    return read_exports(paths, me=me, zone=ZONE, note=(notes if notes is not None else []).append, **options)


def saved(path, text=CHAT, encoding="utf-8"):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(text.encode(encoding))
    return path


def zipped(path, members):
    with ZipFile(path, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return path


@pytest.mark.parametrize(
    ("file", "chat"),
    [
        ("WhatsApp Chat with Dana Cohen.txt", "Dana Cohen"),
        ("WhatsApp Chat with Dr. Lee (2).txt", "Dr. Lee"),
        ("\u200fצ'אט WhatsApp עם דנה.txt", "דנה"),
        ("WhatsApp-Chat mit Jana.txt", "Jana"),
        ("notes.txt", "notes"),
        ("WhatsApp Chat - Dana/_chat.txt", "Dana"),
    ],
)
def test_the_chat_is_named_after_its_file(tmp_path, file, chat):
    assert [export.chat for export in read(saved(tmp_path / file))] == [chat]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_file_saved_again_reads_like_the_clean_one(tmp_path, encoding, ending):
    again = saved(tmp_path / "again" / "a.txt", CHAT.replace("\n", ending), encoding)
    assert read(again) == read(saved(tmp_path / "a.txt"))


@pytest.mark.parametrize("inner", ["_chat.txt", "WhatsApp Chat with Dana.txt", "renamed.txt"])
def test_the_chat_is_found_among_a_zips_attachments(tmp_path, inner):
    members = {"a shopping list.txt": "milk", "__MACOSX/._chat.txt": "x", "photo.jpg": b"\xff\xd8", inner: CHAT}
    [export] = read(zipped(tmp_path / "WhatsApp Chat - Dana.zip", members))
    assert (export.chat, len(export.messages)) == ("Dana", 2)


def test_a_folder_is_searched_and_what_is_no_export_is_reported(tmp_path):
    saved(tmp_path / "a.txt")
    saved(tmp_path / "list.txt", "milk")
    saved(tmp_path / "deeper" / "b.TXT")
    notes = []
    assert [export.chat for export in read(tmp_path, notes=notes)] == ["a", "b"]
    assert ["list.txt" in note for note in notes] == [True]


def test_a_wildcard_that_the_shell_left_is_expanded_and_brackets_in_a_name_are_not(tmp_path):
    named = saved(tmp_path / "a [old].txt")
    saved(tmp_path / "b.txt")
    assert [export.chat for export in read(tmp_path / "*.txt", named)] == ["a [old]", "b"]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.txt", b"", "not a WhatsApp chat export"),
        ("list.txt", b"milk\neggs\n", "not a WhatsApp chat export"),
        ("photo.txt", b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9, "not a text file"),
        ("cut.zip", b"PK\x03\x04 and no more", "damaged or incomplete"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(KeepwordError, match=f"{name}.*{cause}"):
        read(tmp_path / name)


def test_text_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "big.txt").open("wb") as big:
        big.truncate(files.MAX_TEXT_BYTES + 1)
    with ZipFile(tmp_path / "big.zip", "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.write(tmp_path / "big.txt", "_chat.txt")
    for name in ("big.txt", "big.zip"):
        with pytest.raises(KeepwordError, match="limit of 200 MB"):
            read(tmp_path / name)


@pytest.mark.parametrize("me", [(), ("Nobody",)])
def test_without_the_owners_name_the_senders_are_listed(tmp_path, me):
    with pytest.raises(KeepwordError, match=r'--me.*"Dana", "Maya Lévi"'):
        read(saved(tmp_path / "a.txt"), me=me)


def test_the_owners_name_need_not_be_typed_exactly(tmp_path):
    [export] = read(saved(tmp_path / "a.txt"), me=["maya levi"])
    assert [message.outgoing for message in export.messages] == [False, True]


def test_the_hour_that_comes_twice_keeps_its_order(tmp_path):
    text = "25/10/2026, 01:50 - Maya Lévi: before\n25/10/2026, 01:10 - Dana: after\n"
    [export] = read(saved(tmp_path / "a.txt", text))
    assert [message.at for message in export.messages] == [
        datetime(2026, 10, 25, 0, 50, tzinfo=UTC),
        datetime(2026, 10, 25, 1, 10, tzinfo=UTC),
    ]

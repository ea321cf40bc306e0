"""Finds export files, and gets the chat's text and name out of each."""

import glob
import re
import zipfile
import zlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

import chardet

from keepword.errors import KeepwordError
from keepword.files import ENCODINGS
from keepword.inbox.exports.headers import has_header
from keepword.language.spelling import without_direction_marks

MAX_TEXT_BYTES = 200_000_000
_IPHONE_FILE = "_chat.txt"
_WITH = "with|mit|con|avec|com|met|med|dengan|עם|со|са|с|sa|so|s|me|z|مع|با|-|–"
_CHAT_NAME = re.compile(rf"(?:\S+ ){{0,3}}?\S*WhatsApp\S*(?: \S+){{0,2}}? (?:{_WITH}) (.+)", re.IGNORECASE)
_COPY_SUFFIX = re.compile(r" ?\(\d{1,2}\)$")


class NotAnExport(KeepwordError):
    pass


@dataclass(frozen=True)
class ExportFile:
    """`named` is False for a file that was only found in a folder."""

    path: Path
    named: bool


@dataclass(frozen=True)
class ExportText:
    chat: str
    text: str
    encoding: str


def find_files(paths: Iterable[Path]) -> list[ExportFile]:
    """Expands folders, and the wildcards that Windows shells leave as they are."""
    found: dict[Path, ExportFile] = {}
    for given in map(Path.expanduser, paths):
        matches = [given] if given.exists() else sorted(map(Path, glob.glob(str(given))))  # noqa: PTH207
        if not matches:
            raise KeepwordError(f"There is no file or folder at {given}.")
        for match in matches:
            inside = sorted(filter(_could_be_export, match.rglob("*"))) if match.is_dir() else [match]
            if not inside:
                raise KeepwordError(f"The folder {match} holds no .txt or .zip file.")
            for path in inside:
                found.setdefault(path.resolve(), ExportFile(path, named=path == given))
    return list(found.values())


def _could_be_export(path: Path) -> bool:
    return path.suffix.lower() in (".txt", ".zip") and not path.name.startswith(".") and path.is_file()


def read_text(path: Path) -> ExportText:
    try:
        if path.suffix.lower() == ".zip" or zipfile.is_zipfile(path):
            return _read_zip(path)
        _check_size(path.stat().st_size, path)
        folder = path.resolve().parent.name if path.name == _IPHONE_FILE else ""
        return ExportText(_name_in(path.stem, folder) or path.stem, *_decode(path.read_bytes(), path))
    except OSError as error:
        raise KeepwordError(f"{path} cannot be read: {error.strerror or error}.") from error


def _read_zip(path: Path) -> ExportText:
    try:
        with zipfile.ZipFile(path) as archive:
            member = _chat_member(archive, path)
            # zipfile stops at the size that a member declares, so checking that size bounds the unzipping.
            _check_size(member.file_size, path)
            with archive.open(member) as stream:
                data = stream.read(member.file_size)
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError) as error:
        raise KeepwordError(f"{path} is a damaged or incomplete zip file; export the chat again.") from error
    inner = PurePosixPath(member.filename)
    return ExportText(_name_in(path.stem, inner.stem, inner.parent.name) or path.stem, *_decode(data, path))


def _chat_member(archive: zipfile.ZipFile, path: Path) -> zipfile.ZipInfo:
    """The chat itself, among text files that were merely sent in it."""
    texts = {
        member: name
        for member in archive.infolist()
        if (name := PurePosixPath(member.filename)).suffix.lower() == ".txt" and not name.name.startswith(".")
    }
    if any(member.flag_bits & 1 for member in texts):
        raise KeepwordError(f"{path} is protected by a password; unzip it first.")
    titled = [member for member, name in texts.items() if "whatsapp" in name.stem.lower()]
    candidates = (
        [member for member, name in texts.items() if name.name == _IPHONE_FILE or name.stem == path.stem]
        or titled
        or [member for member in texts if len(texts) == 1 or _starts_like_chat(archive, member)]
    )
    if not candidates:
        raise NotAnExport(f"{path} holds no WhatsApp chat.")
    if len(candidates) > 1:
        raise KeepwordError(f"{path} holds {len(candidates)} chats; unzip it and give the folder.")
    return candidates[0]


def _starts_like_chat(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bool:
    with archive.open(member) as stream:
        return has_header(stream.readline(200).decode("utf-8", errors="ignore"))


def _check_size(size: int, path: Path) -> None:
    if size > MAX_TEXT_BYTES:
        raise KeepwordError(f"{path} holds more than the limit of {MAX_TEXT_BYTES // 1_000_000} MB of text.")


def _decode(data: bytes, path: Path) -> tuple[str, str]:
    encoding = chardet.detect(data, include_encodings=ENCODINGS, max_bytes=len(data) + 1)["encoding"]
    if encoding is None:
        raise NotAnExport(f"{path} is not a text file.")
    try:
        return data.decode(encoding), encoding.lower()
    except UnicodeDecodeError as error:
        raise KeepwordError(f"{path} is damaged at byte {error.start}; export the chat again.") from error


def _name_in(*titles: str) -> str | None:
    for title in titles:
        if named := _CHAT_NAME.fullmatch(without_direction_marks(title).strip()):
            return _COPY_SUFFIX.sub("", named[1])
    return None

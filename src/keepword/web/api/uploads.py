"""An uploaded file as a path, since that is what the readers take."""

import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from fastapi import UploadFile

from keepword.errors import KeepwordError

_LONGEST_NAME = 60


@contextmanager
def saved(file: UploadFile) -> Iterator[Path]:
    """Under its own name, which says what kind it is and which chat. A refusal names no folder of the server's."""
    name = Path(re.sub(r'[\x00-\x1f\ud800-\udfff\\/:*?"<>|\[\]]', " ", file.filename or "").strip(". ") or "file")
    with TemporaryDirectory() as folder:
        path = Path(folder, name.stem[:_LONGEST_NAME] + name.suffix[:10])
        with path.open("wb") as copy:
            shutil.copyfileobj(file.file, copy)
        try:
            yield path
        except KeepwordError as refusal:
            raise type(refusal)(str(refusal).replace(str(path), path.name)) from refusal

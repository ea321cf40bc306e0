"""What every case is tagged with, and how files of cases are read."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Literal, TypeVar, get_args
from zlib import crc32

from pydantic import AliasChoices, BaseModel, Field, ValidationError

from keepword.errors import KeepwordError, first_problem
from keepword.files.yaml import read_yaml

Case = TypeVar("Case", bound=BaseModel)
Split = Literal["train", "dev", "test", "challenge"]
SPLITS: tuple[Split, ...] = get_args(Split)
_BY_TENTHS: tuple[Split, ...] = ("train", "train", "train", "train", "train", "dev", "dev", "dev", "test", "test")


class Tags(BaseModel):
    """`scenario` names the contrast that a case shares with others."""

    id: str = ""
    language: Annotated[str, Field(validation_alias=AliasChoices("language", "lang"))] = "en"
    category: str = "other"
    difficulty: str = "medium"
    scenario: str = "other"
    split: Split | None = None

    def placed(self, file: Path, fallback_id: str = "") -> "Tags":
        """Its split is its own, else that of a folder that it is in, else drawn from its id."""
        own = self.id or fallback_id
        by_folder = next((name for part in reversed(file.parts[-4:]) for name in SPLITS if name == part), None)
        split = self.split or by_folder or _BY_TENTHS[crc32(own.encode()) % len(_BY_TENTHS)]
        return Tags(**self.model_dump(include=set(Tags.model_fields)) | {"id": own, "split": split})


def label_of(folder: Path) -> str:
    """For the ids of a business's cases. Two splits can have a business of one name."""
    return "-".join([*(part for part in folder.parts[-3:-1] if part in SPLITS), folder.name])


def case_files(path: Path) -> list[Path]:
    if not path.exists():
        raise KeepwordError(f"There is no set of cases at {path}; give its path, or run this in the repository.")
    found = sorted(path.rglob("*")) if path.is_dir() else [path]
    return [one for one in found if one == path or one.suffix in (".yaml", ".yml", ".jsonl")]


def read_cases(path: Path, shape: type[Case]) -> Iterator[Case]:
    """From a YAML list or a file of JSON lines, or from every such file below a folder."""
    for file in case_files(path):
        if file.suffix in (".yaml", ".yml"):
            yield from read_yaml(file, list[shape])  # type: ignore[valid-type]
            continue
        for number, line in enumerate(file.read_bytes().splitlines(), 1):
            try:
                if line.strip():
                    yield shape.model_validate_json(line)
            except ValidationError as error:
                raise KeepwordError(f"{file}, line {number}: {first_problem(error)}.") from error

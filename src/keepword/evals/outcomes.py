"""What comes of trying one case."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from keepword.evals.cases import Tags

Mark = Literal["✓", "✗", "~"]


class Check(BaseModel):
    """One field, as expected and as it came. `~` is near enough."""

    field: str
    expected: str | None
    got: str | None
    mark: Mark


class Failure(BaseModel):
    """`subcause` is an entry of `causes.toml`, and `subject` tells it from the case's other failures."""

    error_type: str
    subcause: str
    field: str | None = None
    subject: str = ""
    expected: str | None = None
    got: str | None = None

    def __str__(self) -> str:
        difference = f"{self.got}, not {self.expected}" if self.field else self.error_type
        return ": ".join(filter(None, (self.field, difference, self.subject)))


class Outcome(BaseModel):
    """`checks` has a list for each thing that was expected or came. `passes` counts the repeats with no failure."""

    tags: Tags = Tags()
    input: list[str]
    counts: dict[str, int]
    checks: list[list[Check]] = []
    failures: list[Failure] = []
    predicted: Any = None
    seconds: float = 0
    tokens: int = 0
    passes: int = 0


class Trial(NamedTuple):
    """It can be run only until its suite has yielded the next."""

    tags: Tags
    run: Callable[[], Outcome]


def check(field: str, expected: object, got: object, is_right: bool | None = None) -> Check:
    shown = [None if one is None else str(one) for one in (expected, got)]
    mark: Mark = "✓" if (expected == got if is_right is None else is_right) else "✗"
    return Check(field=field, expected=shown[0], got=shown[1], mark=mark)


def of_one_label(text: str, expected: object, got: object, is_right: bool, **counts: int) -> Outcome:
    one = check("label", expected, got, is_right)
    failure = Failure(error_type="field", subcause="wrong_label", subject=text, **one.model_dump(exclude={"mark"}))
    counted = {"cases": 1, "right": is_right, **counts}
    return Outcome(input=[text], counts=counted, checks=[[one]], failures=[failure] * (not is_right), predicted=one.got)

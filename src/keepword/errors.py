import traceback
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class KeepwordError(Exception):
    """A refusal. Its message is one plain sentence that the user can act on."""


class NotFound(KeepwordError):
    """Also for what exists, and is not the asker's to see."""


class Forbidden(KeepwordError):
    pass


class Taken(KeepwordError):
    """A name or a time is someone else's already."""


class Unclear(KeepwordError):
    """The words name nothing that is known, or several things."""


def first_problem(error: "ValidationError") -> str:
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"]))
    is_ours = problem["type"] == "value_error"
    words = problem["msg"].removeprefix("Value error, ") if is_ours else problem["msg"].lower().split(" or instance")[0]
    return f"{place}: {words}" if place else words


def without_details(error: BaseException) -> str:
    """For logs and stored problems. Another library's message can quote a chat or a secret; its place cannot."""
    if isinstance(error, KeepwordError):
        return str(error)
    frames = traceback.extract_tb(error.__traceback__)
    ours = [frame for frame in frames if Path(__file__).parent in Path(frame.filename).parents] or frames
    return type(error).__name__ + "".join(f" at {Path(frame.filename).name}:{frame.lineno}" for frame in ours[-1:])

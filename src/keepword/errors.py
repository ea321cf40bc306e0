from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pydantic import ValidationError


class KeepwordError(Exception):
    """A refusal. Its message is one plain sentence that the user can act on."""


def first_problem(error: "ValidationError") -> str:
    problem = error.errors()[0]
    place = ".".join(map(str, problem["loc"]))
    return f"{place}: {problem['msg'].lower()}" if place else problem["msg"].lower().split(" or instance")[0]

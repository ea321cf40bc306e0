"""Runs an engine's tool calls for one instruction: reads at once, and writes only as far as their preview."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError

from keepword.backoffice.people import handle_of, in_words, require_within_limit
from keepword.backoffice.skills import active_tools
from keepword.backoffice.tool import Answer, Change, Job, Tool
from keepword.backoffice.tools import ALWAYS_THERE, TOOLS
from keepword.business.tables import Business
from keepword.db import Database, DatabaseUnavailable
from keepword.errors import KeepwordError, first_problem

if TYPE_CHECKING:
    from keepword.knowledge.search import Library

MOST_STEPS = 20


@dataclass(frozen=True)
class Step:
    tool: str
    arguments: dict[str, Any]
    result: Answer | Change
    # Of a write: the people by name, and a digest of all that an approval is bound to.
    names: Sequence[str] = ()
    targets: Sequence[str] = ()
    fingerprint: str = ""

    @property
    def writes(self) -> bool:
        return isinstance(self.result, Change)

    def as_json(self) -> dict[str, Any]:
        return {"tool": self.tool, "arguments": self.arguments, "writes": self.writes, "targets": list(self.targets)}

    def as_call(self) -> dict[str, Any]:
        return {"tool": self.tool, "arguments": self.arguments}

    def preview(self, most_names: int) -> Iterator[str]:
        assert isinstance(self.result, Change)
        yield self.result.summary
        if len(self.names) > 1:
            more = f", and {len(self.names) - most_names:,} more" * (len(self.names) > most_names)
            yield f"  {', '.join(self.names[:most_names])}{more}"
        yield from (f"  {line}" for detail in self.result.details for line in detail.splitlines())


def take_step(job: Job, tools: Mapping[str, Tool], name: str, given: Mapping[str, Any] | str) -> Step:
    """`given` may be JSON."""
    if name not in tools:
        problem = "belongs to a skill that is disabled; see `keepword skills`" if name in TOOLS else "does not exist"
        raise KeepwordError(f"The tool {name[:60]} {problem}.")
    shape = tools[name].arguments
    try:
        checked = shape.model_validate_json(given or "{}") if isinstance(given, str) else shape.model_validate(given)
    except ValidationError as error:
        raise KeepwordError(f"{first_problem(error)}.") from None
    arguments = checked.model_dump(mode="json", exclude_unset=True, exclude_none=True)
    result = tools[name].run(job, checked)
    if isinstance(result, Answer):
        return Step(name, arguments, result, targets=result.targets)
    job.staged.update(result.stages)
    # A selection's id says nothing about who is in it.
    said = {key: value for key, value in arguments.items() if key not in ("contacts", "whatsapp_number")}
    bound = json.dumps(
        [name.removesuffix("_batch"), said, list(map(handle_of, result.people)), result.bound], sort_keys=True
    )
    targets = [one.phone for one in result.people if one.phone]
    return Step(
        name, arguments, result, list(map(in_words, result.people)), targets, hashlib.sha256(bound.encode()).hexdigest()
    )


def fingerprint_of(steps: Sequence[Step]) -> str:
    return hashlib.sha256(" ".join(step.fingerprint for step in steps if step.writes).encode()).hexdigest()


def require_one_batch(job: Job, steps: Sequence[Step]) -> None:
    """So that the limit cannot be passed by splitting a write."""
    require_within_limit(job, len({name for step in steps for name in step.names}))


@dataclass
class Attempt:
    database: Database
    business: Business
    now: datetime
    library: Callable[[], "Library"]
    # Whom "them" means.
    focus: dict[str, Any] | None = None
    is_owner: bool = True
    steps: list[Step] = field(default_factory=list)
    refusals: list[dict[str, Any]] = field(default_factory=list)
    # The part of the instruction that has to wait until these writes are made.
    rest: str | None = None
    staged: set[str] = field(default_factory=set)

    @property
    def writes(self) -> list[Step]:
        return [step for step in self.steps if step.writes]

    @contextmanager
    def job(self, *, stores: bool = False) -> Iterator[Job]:
        with self.database.writing(self.business.id) if stores else self.database.reading() as session:
            yield Job(session, self.business, self.now, self.library, set(self.staged), self.is_owner)

    def call(self, name: str, given: Mapping[str, Any] | str) -> Step:
        try:
            if len(self.steps) + len(self.refusals) >= MOST_STEPS:
                raise KeepwordError(f"That takes more than the limit of {MOST_STEPS} steps; split it up.")
            # A read may store a selection.
            with self.job(stores=name in TOOLS and not TOOLS[name].writes and name not in ALWAYS_THERE) as job:
                step = take_step(job, active_tools(job.session, self.business.id), name, given)
                if step.writes and any(step.fingerprint == one.fingerprint for one in self.steps):
                    raise KeepwordError("That write is in the plan already.")
                require_one_batch(job, [*self.steps, step])
        except DatabaseUnavailable:
            raise
        except KeepwordError as refusal:
            self.refusals.append({"tool": name[:60], "error": str(refusal)})
            raise
        self.steps.append(step)
        self.staged, self.focus = job.staged, _focus_of(step) or self.focus
        return step


def _focus_of(step: Step) -> dict[str, Any] | None:
    if isinstance(step.result, Answer):
        return step.result.focus
    if isinstance(step.arguments.get("contacts"), int):
        return {"contacts": step.arguments["contacts"]}
    people = list(map(handle_of, step.result.people))
    return {"whatsapp_number": people[0]} if len(people) == 1 else {"contacts": people} if people else None

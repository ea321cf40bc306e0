"""An instruction, in two halves: thinking, which changes nothing but selections, and storing its plan."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import partial
from typing import TYPE_CHECKING, Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword import audit
from keepword.approvals import Plan, waiting_plans
from keepword.backoffice import plans
from keepword.backoffice.attempt import Attempt, Step, fingerprint_of
from keepword.backoffice.filters import AmbiguousName
from keepword.backoffice.forgetting import forget_old
from keepword.backoffice.local import engine as local_engine
from keepword.backoffice.plans import MOST_NAMES, Asker, Outcome
from keepword.backoffice.procedures import procedures_for
from keepword.backoffice.tables import Instruction
from keepword.backoffice.tool import Answer, Job
from keepword.business import usage
from keepword.business.tables import Business
from keepword.db import Database, DatabaseUnavailable
from keepword.errors import KeepwordError, Unclear
from keepword.knowledge.documents import injected_texts
from keepword.language.spelling import without_direction_marks
from keepword.outbox.queueing import notice_draft, queue_for_owner

if TYPE_CHECKING:
    from keepword.backoffice.llm_engine import LlmEngine
    from keepword.knowledge.search import Library

LONGEST_INSTRUCTION = 5000
_REMEMBERS_FOR, _MOST_REMEMBERED = timedelta(hours=1), 10
_NAMES_IN_A_NOTICE = 100
_UNCHANGED = "Nothing was changed."


@dataclass
class Thought:
    """`words` are the engine's own, or the reason why it stopped. `notes` go beside the preview."""

    text: str
    attempt: Attempt
    is_understood: bool = True
    is_refused: bool = False
    words: str = ""
    notes: list[str] = field(default_factory=list)
    unclear_name: str | None = None
    # False when a stored text may have steered the plan, which then needs a person's yes even on trust.
    is_trustworthy: bool = True
    model: str = "local"
    input_tokens: int = 0
    output_tokens: int = 0

    def refuse(self, reason: KeepwordError) -> None:
        attempt = self.attempt
        attempt.steps, attempt.rest, attempt.focus = [step for step in attempt.steps if not step.writes], None, None
        self.is_understood, self.is_refused = not isinstance(reason, Unclear), True
        self.words = f"{reason} {_UNCHANGED}"
        self.unclear_name = reason.name if isinstance(reason, AmbiguousName) else None

    def lines(self, most_names: int = MOST_NAMES) -> list[str]:
        """With writes, every word is code's: a model's could claim what has not happened."""
        attempt = self.attempt
        answers = [step.result.text for step in attempt.steps if isinstance(step.result, Answer)]
        if self.is_refused:
            return [*self.notes, self.words]
        if not attempt.writes:
            return [
                *self.notes,
                *answers[-1 if self.words else 0 :],
                *[self.words, f"({_UNCHANGED})"] * bool(self.words),
            ]
        later = [f"Afterwards, with a preview of its own: {attempt.rest}"] if attempt.rest else []
        return [*plans.preview(attempt.steps, most_names), *later, *self.notes]


def last_conversation(session: Session, business_id: int, prefix: str) -> str | None:
    query = (
        select(Instruction.conversation)
        .filter_by(business_id=business_id)
        .where(Instruction.conversation.startswith(prefix))
    )
    return session.scalar(query.order_by(Instruction.id.desc()).limit(1))


class BackOffice:
    def __init__(
        self, database: Database, library: Callable[[], "Library"], llm: Callable[[], "LlmEngine | None"]
    ) -> None:
        self.database, self._library, self._llm = database, library, llm

    def job(self, session: Session, business: Business, now: datetime) -> Job:
        return Job(session, business, now, self._library)

    def attempt(
        self, business: Business, now: datetime, focus: dict[str, Any] | None = None, *, is_owner: bool = True
    ) -> Attempt:
        return Attempt(self.database, business, now, self._library, focus, is_owner)

    def think(self, business: Business, asker: Asker, text: str, now: datetime, *, on_trust: bool = False) -> Thought:
        with self.database.reading() as session:
            theirs = select(Instruction).filter_by(business_id=business.id, conversation=asker.conversation)
            recent = theirs.where(Instruction.at > now - _REMEMBERS_FOR).order_by(Instruction.id.desc())
            history = session.scalars(recent.limit(_MOST_REMEMBERED)).all()[::-1]
        text = without_direction_marks(text).strip()
        begin = partial(self.attempt, business, now, history[-1].focus if history else None, is_owner=asker.is_owner)
        thought = Thought(text[:LONGEST_INSTRUCTION], begin())
        if len(text) > LONGEST_INSTRUCTION:
            thought.refuse(Unclear(f"An instruction can have {LONGEST_INSTRUCTION:,} characters at most."))
            return thought
        if (llm := self._llm()) is None:
            return self._locally(thought, history)
        spare = replace(thought, attempt=begin(), notes=[])
        if outage := llm.respond(thought, history):
            spare.notes.append(f"{outage} The local engine took the instruction.")
            return self._locally(spare, history)
        if on_trust and thought.attempt.writes and not thought.is_trustworthy:
            # The local engine reads nothing but the instruction, so a plan that it shares came from there.
            agreed = fingerprint_of(self._locally(spare, history).attempt.steps) == fingerprint_of(
                thought.attempt.steps
            )
            thought.is_trustworthy = agreed and not thought.attempt.rest
            thought.notes += ["The model read stored text, which may have steered it, so this needs your yes."] * (
                not thought.is_trustworthy
            )
        return thought

    def _locally(self, thought: Thought, history: Sequence[Instruction]) -> Thought:
        try:
            thought.text = local_engine.with_answer(thought.text, history[-1] if history else None)
            local_engine.respond(thought.attempt, thought.text)
        except DatabaseUnavailable:
            raise
        except KeepwordError as reason:
            thought.refuse(reason)
        if thought.attempt.writes:
            with thought.attempt.job() as job:
                written = [*injected_texts(job.session, job.business.id), *procedures_for(job, thought.text)]
            shown = [f"  {line}" for text in dict.fromkeys(written) for line in text.splitlines() if line.strip()]
            thought.notes += [
                "These written rules were not applied, since only an LLM can; check them:",
                *shown,
            ] * bool(shown)
        return thought

    def store(
        self, session: Session, thought: Thought, asker: Asker, *, is_dry: bool = False, is_on_page: bool = False
    ) -> Plan | None:
        """A new instruction ends the plan that waited in its conversation, so that a yes can mean only one.

        A page has a button for each plan instead, and shows the answer again later.
        """
        attempt, business_id, now = thought.attempt, thought.attempt.business.id, thought.attempt.now
        forget_old(session, attempt.business, now)
        for plan in waiting_plans(session, business_id, now):
            if plan.conversation == asker.conversation and not is_on_page:
                plans.reject(session, business_id, plan.id, asker.actor, now)
        steps = [step.as_call() | {"count": len(step.targets)} for step in attempt.steps]
        spent = {
            name: getattr(thought, name) for name in ("text", "unclear_name", "model", "input_tokens", "output_tokens")
        }
        asked = Instruction(
            business_id=business_id, conversation=asker.conversation, at=now, steps=steps, focus=attempt.focus, **spent
        )
        session.add(asked)
        usage.spend(session, attempt.business, "back_office", (thought.input_tokens, thought.output_tokens), now)
        result = (
            "refused" if thought.is_refused else "dry run" if is_dry else "previewed" if attempt.writes else "answered"
        )
        details = {"text": thought.text, "steps": steps, "refusals": attempt.refusals}
        audit.record(session, business_id, asker.actor, "ask", details, result, now)
        proposed = plans.propose(session, attempt, asker) if attempt.writes and not is_dry else None
        asked.plan_id, asked.answer = (
            proposed.id if proposed else None,
            "\n".join(thought.lines()) if is_on_page else None,
        )
        return proposed

    def decide(self, business: Business, number: int, asker: Asker, now: datetime, *, approves: bool) -> Outcome:
        with self.database.writing(business.id, slow=True) as session:
            # The limits may have been changed since the command began.
            job = self.job(session, session.get_one(Business, business.id), now)
            return plans.decide(job, number, asker, approves=approves)

    def do(
        self, session: Session, business: Business, asker: Asker, tool: str, given: Mapping[str, Any], now: datetime
    ) -> str:
        return plans.make_at_once(
            replace(self.job(session, business, now), is_owner=asker.is_owner), asker, tool, given
        )

    def call(
        self,
        business: Business,
        asker: Asker,
        tool: str,
        given: Mapping[str, Any],
        now: datetime,
        *,
        tells_owner: bool = False,
    ) -> tuple[Step, Plan | None]:
        """For a planner outside Keepword. Its write becomes a plan."""
        attempt, actor = self.attempt(business, now, is_owner=asker.is_owner), asker.actor
        try:
            step = attempt.call(tool, given)
        except KeepwordError as refusal:
            with self.database.writing(business.id) as session:
                audit.record(session, business.id, actor, tool[:60], {"error": str(refusal)}, "refused", now)
            raise
        with self.database.writing(business.id) as session:
            forget_old(session, business, now)
            if not step.writes:
                audit.record(session, business.id, actor, tool, step.arguments, "answered", now)
                return step, None
            fingerprint = fingerprint_of(attempt.steps)
            if same := [
                one
                for one in waiting_plans(session, business.id, now)
                if (one.actor, one.fingerprint) == (actor, fingerprint)
            ]:
                return step, same[0]
            plan = plans.propose(session, attempt, asker)
            if tells_owner:
                lines = [
                    f"{actor} proposes:",
                    *step.preview(_NAMES_IN_A_NOTICE),
                    f"Write: approve {plan.id}, or reject {plan.id}",
                ]
                draft = notice_draft(business, f"plan:{plan.id}", "\n".join(lines), expires_at=plan.expires_at)
                queue_for_owner(session, business, draft, now)
        return step, plan

"""`keepword ask` and `keepword mcp`."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from secrets import token_hex
from typing import TYPE_CHECKING, Annotated, Any

import typer

from keepword.cli.options import AsJson, BusinessName, actor, open_business
from keepword.cli.plans import NoWait, catch_up, see_through
from keepword.cli.terminal import as_json, printable, say, standard_input, tell
from keepword.errors import KeepwordError

if TYPE_CHECKING:
    from keepword.app import App
    from keepword.backoffice.loop import Thought
    from keepword.backoffice.plans import Asker
    from keepword.business.tables import Business

_MOST_PLANS = 5
_INVITATION = 'Say what you want done. "trust" turns the approvals off and on, and "quit" ends.'


def ask(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[TEXT]", help="Without it, a line is an instruction.")
    ] = None,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Do the reads, and only show the writes.")] = False,
    trust: Annotated[bool, typer.Option("--trust", help="Do not ask for approval. The limits still hold.")] = False,
    verbose: Annotated[bool, typer.Option("--verbose", "-v", help="Also show each tool call.")] = False,
    goes_on: Annotated[bool, typer.Option("--continue", help='Let "them" mean those of the last instruction.')] = False,
    no_wait: NoWait = False,
    business: BusinessName = None,
    json: AsJson = False,
) -> None:
    """Tell the back office what to do, such as "send the welcome template to all VIP contacts"."""
    from keepword.backoffice.loop import last_conversation
    from keepword.backoffice.plans import Asker

    with open_business(business) as (app, owner):
        catch_up(app, owner)
        with app.database.reading() as session:
            conversation = (goes_on and last_conversation(session, owner.id, "terminal:")) or f"terminal:{token_hex(8)}"
        lines = standard_input(None if words else _INVITATION)
        talk = _Talk(app, owner, Asker(actor(), conversation), lines, dry_run, trust, verbose, not no_wait, json)
        if words:
            return talk.take(" ".join(words))
        return talk.repeat()


@dataclass
class _Talk:
    app: "App"
    business: "Business"
    asker: "Asker"
    lines: Iterator[str]
    is_dry: bool
    is_trusting: bool
    is_verbose: bool
    waits: bool
    json: bool

    def repeat(self) -> None:
        while (line := self._next("> ")) is not None and line.lower() not in ("quit", "exit"):
            if line.lower() == "trust":
                self.is_trusting = not self.is_trusting
                tell("Writes are now made without asking." if self.is_trusting else "Writes now wait for your yes.")
            elif line:
                self.take(line)

    def _next(self, prompt: str) -> str | None:
        if sys.stdin.isatty():
            print(prompt, end="", file=sys.stderr, flush=True)
        return next(self.lines, None)

    def take(self, text: str) -> None:
        shown: list[str] = []
        steps: list[dict[str, Any]] = []
        is_understood, is_own, plan = True, True, None
        rest: str | None = text
        for _ in range(_MOST_PLANS):
            thought = self.app.back_office.think(
                self.business, self.asker, rest or "", self.app.clock(), on_trust=self.is_trusting
            )
            # What a model left for later is in its words, and not in the owner's.
            thought.is_trustworthy &= is_own
            is_own &= thought.model == "local"
            self._trace(thought)
            steps += [step.as_json() for step in thought.attempt.steps]
            is_understood &= thought.is_understood
            plan, rest = self._settle(thought, shown)
            if not rest:
                break
        else:
            self._show([f"That is {_MOST_PLANS} plans. This was not done: {rest}"], shown)
        if self.json:
            print(
                as_json({"understood": is_understood, "answer": "\n".join(shown), "steps": steps, "plan": plan}),
                flush=True,
            )

    def _settle(self, thought: "Thought", shown: list[str]) -> tuple[dict[str, Any] | None, str | None]:
        """Returns the plan as JSON, and what is left of the instruction."""
        office, business = self.app.back_office, self.business
        with self.app.database.writing(business.id) as session:
            plan = office.store(session, thought, self.asker, is_dry=self.is_dry)
        is_asking = plan is not None and not (self.is_trusting and thought.is_trustworthy)
        self._show(thought.lines(), shown, is_needed=is_asking)
        if plan is None:
            self._show(["This was a dry run, and nothing was changed."] * bool(thought.attempt.writes), shown)
            return None, None
        if (approves := self._yes() if is_asking else True) is None:
            self._show([f"Nothing is changed until: keepword plans approve {plan.id}"], shown)
            return {"id": plan.id, "state": plan.state}, None
        try:
            outcome = office.decide(
                business,
                plan.id,
                replace(self.asker, actor=self.asker.actor + " (on trust)" * (not is_asking)),
                self.app.clock(),
                approves=approves,
            )
        except KeepwordError as refusal:
            self._show([str(refusal)], shown)
            return None, None
        self._show(see_through(self.app, business, outcome, waits=self.waits), shown)
        return {"id": plan.id, "state": outcome.plan.state}, outcome.rest

    def _yes(self) -> bool | None:
        """None when nobody is there to answer."""
        answer = self._next("Go ahead? [y/N] ")
        return None if answer is None else answer.lower().strip(".! ") in ("y", "yes")

    def _show(self, lines: Sequence[str], shown: list[str], *, is_needed: bool = False) -> None:
        for line in (line for text in lines for line in text.split("\n")):
            shown.append(printable(line))
            if not self.json:
                say(line)
            elif is_needed:
                tell(line)

    def _trace(self, thought: "Thought") -> None:
        if self.is_verbose:
            for step in thought.attempt.steps:
                tell(f"{step.tool} {as_json(step.arguments)}: {len(step.targets):,} contacts")
            for refusal in thought.attempt.refusals:
                tell(f"refused {refusal['tool']}: {refusal['error']}")
            tell(f"engine {thought.model}, {thought.input_tokens + thought.output_tokens:,} tokens")


def mcp(
    business: BusinessName = None,
    user: Annotated[str | None, typer.Option(metavar="LOGIN", help="Let it see only what this user does.")] = None,
) -> None:
    """Offer the back office's tools to an MCP client. Its writes wait for `keepword plans approve`."""
    from keepword.accounts.users import one_user
    from keepword.mcp import serve

    with open_business(business) as (app, owner):
        with app.database.reading() as session:
            viewer = one_user(session, owner.id, user) if user else None
        serve(app, owner.id, viewer)

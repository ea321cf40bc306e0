"""Turns whom a clause means into a tool's arguments, by a search where it takes one."""

from contextlib import suppress
from datetime import datetime
from typing import Any

from sqlalchemy import select

from keepword.backoffice.attempt import Attempt
from keepword.backoffice.filters import one_person
from keepword.backoffice.local.acts import Clause
from keepword.backoffice.local.terms import AFFECTED, CUSTOMERS, EVERYONE, HIM, THEM, THOSE, VAGUE, Term, all_of, having
from keepword.backoffice.people import Anyone, handle_of, named_by
from keepword.contacts.tables import Contact
from keepword.errors import Unclear
from keepword.language.phones import looks_like_phone


class People:
    def __init__(self, attempt: Attempt, *, will_write: bool) -> None:
        self._attempt, self._will_write = attempt, will_write
        # Those whom an earlier clause's time off touches, and whether the people in hand were picked by appointment.
        self.affected: Term | None = None
        self.are_booked = False

    def of(self, clause: Clause) -> dict[str, Any]:
        """A `whatsapp_number`, or `contacts`."""
        term = self._term(clause)
        if term == THEM or (term == AFFECTED and self.are_booked and not self.affected):
            return self._focus()
        if term == HIM:
            return {"whatsapp_number": self._only(self._focus())}
        if term.arguments.keys() == {"whatsapp_numbers"}:
            return {"whatsapp_number": self._handle(term.arguments["whatsapp_numbers"][0])}
        self.search(clause)
        return self._focus()

    def one(self, clause: Clause) -> str:
        return self._only(self.of(clause))

    def is_one(self, named: Term) -> bool:
        with suppress(Unclear):
            return bool(self._handle(named.arguments["whatsapp_numbers"][0]))
        return False

    def search(self, clause: Clause) -> None:
        term = self._term(clause)
        [name] = term.arguments.get("whatsapp_numbers") or [None]
        is_browsing = name and not (self._will_write or looks_like_phone(name) or name.startswith("#"))
        self._attempt.call("search_contacts", {"name": name} if is_browsing else self._filter(term))
        self.are_booked = any(
            one == AFFECTED or self._lies_ahead(one.arguments.get("booked", {})) for one in term.conditions
        )

    def _lies_ahead(self, booked: dict[str, str]) -> bool:
        return "ends_at" in booked and datetime.fromisoformat(booked["ends_at"]) > self._attempt.now

    def _term(self, clause: Clause) -> Term:
        who = clause.slots.get("who", THEM)
        return all_of(AFFECTED if self.affected and who == THEM else who, clause.slots.get("except", EVERYONE))

    def _focus(self) -> dict[str, Any]:
        if not self._attempt.focus:
            raise Unclear("I do not know whom you mean; name them, or find them first.")
        return self._attempt.focus

    def _handle(self, typed: str) -> str:
        with self._attempt.job() as job:
            return handle_of(one_person(job, typed))

    def _only(self, people: dict[str, Any]) -> str:
        with self._attempt.job() as job:
            found = job.session.scalars(select(Contact).where(named_by(job, Anyone(**people))).limit(2)).all()
            if len(found) != 1:
                raise Unclear("That is for one person; give their name.")
            return handle_of(found[0])

    def _filter(self, term: Term) -> dict[str, Any]:
        if term.kind == "mark":
            return self._filter(self._settled(term))
        if term.kind == "is":
            names = term.arguments.get("whatsapp_numbers")
            return {"whatsapp_numbers": list(map(self._handle, names))} if names else term.arguments
        # Whoever has a customer's tag or town is one.
        is_narrowed = term.kind == "all" and any(one.kind in ("is", "any") for one in term.parts - {CUSTOMERS})
        parts = [self._filter(one) for one in sorted(term.parts - ({CUSTOMERS} if is_narrowed else set()), key=repr)]
        if term.kind != "all":
            return {"any_of" if term.kind == "any" else "none_of": parts}
        joined: dict[str, Any] = {}
        for part in parts:
            if joined.keys().isdisjoint(part):
                joined |= part
            else:
                side, more = ("none_of", part["none_of"]) if part.keys() == {"none_of"} else ("all_of", [part])
                joined[side] = [*joined.get(side, ()), *more]
        return joined

    def _settled(self, mark: Term) -> Term:
        if mark == VAGUE and self._will_write:
            raise Unclear('Which contacts? For every one of them, say "all contacts".')
        if mark == VAGUE or (mark == THOSE and not self._attempt.focus):
            return EVERYONE
        if mark == AFFECTED and (self.affected or not self.are_booked):
            if self.affected is None:
                raise Unclear("Affected by what? Say whose appointments, and when.")
            return self.affected
        people = self._focus().get("contacts") or [self._focus()["whatsapp_number"]]
        return having(within=people) if isinstance(people, int) else having(whatsapp_numbers=people)

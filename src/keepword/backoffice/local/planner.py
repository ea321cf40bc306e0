"""Turns clauses into tool calls."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from rapidfuzz.distance import OSA

from keepword.backoffice.attempt import Attempt
from keepword.backoffice.filters import one_operator
from keepword.backoffice.local.acts import ACTS, Clause
from keepword.backoffice.local.links import Links
from keepword.backoffice.local.people import People
from keepword.backoffice.local.periods import Period
from keepword.backoffice.local.slots import Said
from keepword.backoffice.local.terms import THEM, all_of, any_of, having
from keepword.backoffice.tool import Answer
from keepword.bookings.diary import one_booking
from keepword.contacts.labels import label_key
from keepword.contacts.names import name_words
from keepword.errors import KeepwordError, Unclear
from keepword.tickets import one_ticket

_THEIRS = (
    "{who} will",
    "{who} promised",
    "{who} owes",
    "{who} owe",
    "{who} is",
    "{who} has",
    "{who} to",
    "{who} said",
    "{who} 's going",
)
_OWED_TO_ME = (
    "owe me",
    "owes me",
    "owe us",
    "owes us",
    "owed",
    "waiting",
    "who owes",
    "{who} owes",
    "{who} owe",
    "{who} still",
    "{who} promise",
)
_OWED_BY_ME = (
    "i owe",
    "we owe",
    "i promise",
    "i promised",
    "we promised",
    "i have to",
    "i still owe",
    "to do",
    "i need",
)


def _text(value: str | Said) -> str:
    return value.text if isinstance(value, Said) else value


class Planner:
    def __init__(self, attempt: Attempt, links: Links, clauses: Sequence[Clause]) -> None:
        self._attempt, self._links, self._profile = attempt, links, attempt.business.profile
        self._people = People(attempt, will_write=any(ACTS[one.act].writes for one in clauses))

    def carry_on(self, clause: Clause) -> None:
        getattr(self, f"_{clause.act}")(clause)

    def _call(self, tool: str, **arguments: Any) -> Any:
        """Returns a read's data."""
        result = self._attempt.call(
            tool, {name: value for name, value in arguments.items() if value is not None}
        ).result
        return result.data if isinstance(result, Answer) else None

    def _call_for(self, tool: str, clause: Clause, **arguments: Any) -> None:
        people = self._people.of(clause)
        self._call(f"{tool}_batch" if "contacts" in people else tool, **people, **arguments)

    def _find(self, clause: Clause) -> None:
        who = clause.slots.get("who", THEM)
        if clause.frame == ("{who}",) and who.arguments.keys() == {"booked"} and "except" not in clause.slots:
            self._call("list_bookings", **who.arguments["booked"])
            self._people.are_booked = True
        elif (
            len(who.arguments.get("whatsapp_numbers", ())) == 1
            and not clause.says("find", "search", "list")
            and self._people.is_one(who)
        ):
            self._info(clause)
        else:
            self._people.search(clause)

    def _info(self, clause: Clause) -> None:
        people = self._people.of(clause)
        if "whatsapp_number" in people:
            self._call("get_contact_info", **people)
        elif not self._attempt.steps:
            self._people.search(clause)

    def _templates(self, _: Clause) -> None:
        self._call("list_templates")

    def _template(self, clause: Clause) -> None:
        self._call("get_template_details", template_name=_text(clause.slots["template"]))

    def _knowledge(self, clause: Clause) -> None:
        self._call("search_knowledge", query=self._links.text[clause.start :][:1000])

    def _tag(self, clause: Clause, tool: str = "add_contact_tag") -> None:
        for place, tag in enumerate(clause.slots["tag"]):
            key = label_key(_text(tag))
            near = [
                name
                for own, name in self._links.tags.items()
                if OSA.distance(own, key) == 1 and len(key) > 3 and key.isalpha()
            ]
            if near and isinstance(tag, Said) and not tag.is_quoted:
                raise Unclear(f'Did you mean the tag "{near[0]}"? For a new one, put "{tag.text}" in quotation marks.')
            self._call_for(tool, replace(clause, slots={}) if place else clause, tag=_text(tag))

    def _untag(self, clause: Clause) -> None:
        if clause.says("has it", "have it") and "who" in clause.slots:
            bearers = any_of(*(having(tag=_text(tag)) for tag in clause.slots["tag"]))
            clause = replace(clause, slots=clause.slots | {"who": all_of(clause.slots["who"], bearers)})
        self._tag(clause, "remove_contact_tag")

    def _set(self, clause: Clause) -> None:
        value, *more = map(_text, clause.slots["value"])
        owners = list(self._links.attributes_with.get(label_key(value), ()))
        if "attribute" not in clause.slots and len(owners) != 1:
            raise Unclear(f'Which attribute should be "{value}"?')
        pairs = [(_text(clause.slots.get("attribute") or owners[0]), value), *zip(more[::2], more[1::2], strict=True)]
        spelled = {name: self._links.attributes_with.get(label_key(own), {}).get(name, own) for name, own in pairs}
        self._call_for("update_contact_attributes", clause, attributes=spelled)

    def _unset(self, clause: Clause) -> None:
        self._call_for("update_contact_attributes", clause, attributes={clause.slots["attribute"]: ""})

    def _send_at(self, clause: Clause) -> str | None:
        """A day alone means nine in the morning."""
        period: Period | None = clause.slots.get("when")
        if period is None or period.start is None or (not period.is_moment and period.start <= self._attempt.now):
            if period and not (period.end and 0 < (period.end - self._attempt.now).total_seconds() <= 25 * 3600):
                raise Unclear("When should it go out? Give a day and a time.")
            return None
        return (period.start if period.is_moment or period.start.hour else period.start.replace(hour=9)).isoformat()

    def _say(self, clause: Clause) -> None:
        text, send_at = clause.slots["text"].text, self._send_at(clause)
        people = self._people.of(clause)
        if self._people.are_booked and not send_at:
            self._call("message_affected", **people, message_text=text)
        else:
            self._call("send_session_message", **people, message_text=text, send_at=send_at)

    def _send(self, clause: Clause) -> None:
        people, given = self._people.of(clause), clause.slots.get("fill", ())
        attributes = self._links.attributes
        mapping = {
            name: f"custom_params.{attributes[label_key(value)]}" if label_key(value) in attributes else value
            for name, value in zip(given[::2], given[1::2], strict=True)
        }
        self._call(
            "send_template_message_batch",
            contacts=people.get("contacts") or [people["whatsapp_number"]],
            template_name=_text(clause.slots["template"]),
            parameter_mapping=mapping or None,
            send_at=self._send_at(clause),
        )

    def _operator(self, clause: Clause) -> None:
        with self._attempt.job() as job:
            email = one_operator(job, clause.slots["operator"])
        self._call("assign_operator", **self._people.of(clause), operator_email=email)

    def _team(self, clause: Clause) -> None:
        self._call("assign_team", **self._people.of(clause), team_name=_text(clause.slots["team"]))

    def _ticket(self, clause: Clause) -> None:
        slots, person = clause.slots, self._people.one(clause) if "who" in clause.slots else None
        subject = slots["text"].text.rstrip(".")
        self._call(
            "create_ticket",
            subject=subject,
            priority=slots.get("priority"),
            assignee=slots.get("operator"),
            whatsapp_number=person,
        )

    def _resolve(self, clause: Clause) -> None:
        with self._attempt.job() as job:
            number = one_ticket(job.session, job.business.id, clause.slots["ticket"]).number
        self._call("resolve_ticket", ticket_id=number, resolution=_text(clause.slots.get("text", "")) or None)

    def _items(self, clause: Clause) -> dict[str, Any]:
        """ "Everyone who owes me documents" picks the commitments too, and not just the people."""
        who, item = clause.slots.get("who"), clause.slots.get("item")
        if isinstance(item, int) and who is None:
            return {"item_ids": [item]}
        owed = [one.arguments["commitments"] for one in who.conditions if "commitments" in one.arguments] if who else []
        given = self._people.of(clause) if who or (self._attempt.steps and self._attempt.focus) else {}
        return {**given, **next(iter(owed), {}), **({"about": str(item)} if item else {})} | (
            {"overdue": True} if clause.says("overdue", "late", "past due") else {}
        )

    def _owed(self, clause: Clause) -> None:
        by = "me" if clause.says(*_OWED_BY_ME) else "them" if clause.says(*_OWED_TO_ME) else None
        period = clause.slots.get("when")
        due = {"due_before": period.end.isoformat()} if period and period.end else {}
        self._call("list_commitments", **{"by": by} | self._items(clause) | due)

    def _close(self, clause: Clause) -> None:
        self._call(
            "close_commitment",
            **self._items(clause),
            status="cancelled" if clause.says("cancel", "cancelled") else None,
        )

    def _nudge(self, clause: Clause) -> None:
        self._call("nudge_commitments", **self._items(clause))

    def _promise(self, clause: Clause) -> None:
        person = self._people.one(clause) if "who" in clause.slots else None
        is_theirs = clause.says(*_THEIRS) and not clause.says("promised {who}", "owe {who}", "told {who}")
        action, due = clause.slots["text"].text.removeprefix("to ").rstrip("."), clause.written.get("when")
        owed_by = "them" if is_theirs else "me"
        self._call(
            "add_commitment", action=action, owed_by=owed_by, whatsapp_number=person or self._named_in(action), due=due
        )

    def _named_in(self, action: str) -> str | None:
        """Whom "call Ivo" is about, if only one contact can be meant."""
        named = self._links.names.having(name_words(" ".join(filter(str.istitle, action.split()[1:]))))
        return f"#{min(named)}" if len(named) == 1 else None

    def _listed(self, clause: Clause, period: Period | None) -> Any:
        people = (
            self._people.of(clause) if "who" in clause.slots or (clause.act != "diary" and self._attempt.steps) else {}
        )
        details = {name: clause.slots.get(name) for name in ("service", "staff")}
        return self._call("list_bookings", **people, **details, **(period.arguments if period else {}))

    def _diary(self, clause: Clause) -> None:
        self._listed(clause, clause.slots.get("when"))
        self._people.are_booked = True

    def _moment(self, clause: Clause, day: datetime | None = None) -> str:
        """A time with no day is on `day`, and a day with no time at its hour."""
        period: Period = clause.slots["when"]
        is_one_day = (
            period.start
            and period.end
            and period.start.hour == period.end.hour == 0
            and (period.end - period.start).days == 1
        )
        if period.start is None or not (period.is_moment or (day and is_one_day)):
            raise Unclear("At what time? Please give the whole instruction again.")
        date = period.start.date() if period.has_day or day is None else day.date()
        return datetime.combine(
            date, period.start.time() if period.is_moment or day is None else day.time()
        ).isoformat()

    def _book(self, clause: Clause) -> None:
        services = (
            [clause.slots["service"]] if "service" in clause.slots else [one.id for one in self._profile.services]
        )
        if len(services) != 1:
            raise Unclear(f"For which service: {', '.join(services) or 'the setup has none'}?")
        details = {"service": services[0], "starts_at": self._moment(clause), "staff": clause.slots.get("staff")}
        self._call("create_booking", whatsapp_number=self._people.one(clause), **details)

    def _references(self, clause: Clause, period: Period | None, *, may_be_several: bool) -> list[str]:
        if "booking" in clause.slots:
            return [clause.slots["booking"]]
        now = self._attempt.business.calendar.local(self._attempt.now)
        found = self._listed(clause, period and Period(max(period.start or now, now), period.end))
        if not found["count"]:
            raise Unclear("No appointment that lies ahead fits that.")
        if found["count"] > len(found["references"]):
            raise KeepwordError(f"That is {found['count']:,} appointments, which is over the limit.")
        if found["count"] > 1 and not may_be_several:
            raise Unclear(f"Which one do you mean: {'; '.join(found['bookings'][:8])}? Give its reference.")
        return list(found["references"])

    def _move(self, clause: Clause) -> None:
        narrowed = replace(clause, slots={name: value for name, value in clause.slots.items() if name != "staff"})
        [reference] = self._references(narrowed, clause.slots.get("old"), may_be_several=False)
        with self._attempt.job() as job:
            was_at = job.local(one_booking(job.session, job.business.id, reference).starts_at)
        self._call(
            "move_booking", reference=reference, starts_at=self._moment(clause, was_at), staff=clause.slots.get("staff")
        )

    def _cancel(self, clause: Clause) -> None:
        is_plural = clause.says(
            "all", "every", "everything", "appointments", "bookings", "visits", "day", "diary", "schedule"
        )
        if (
            "who" not in clause.slots
            and "when" not in clause.slots
            and "booking" not in clause.slots
            and not self._attempt.steps
        ):
            raise Unclear("Which appointments? Give a name or a day.")
        self._call(
            "cancel_booking", references=self._references(clause, clause.slots.get("when"), may_be_several=is_plural)
        )
        self._people.are_booked = True

    def _block(self, clause: Clause) -> None:
        period: Period = clause.slots["when"]
        if period.is_moment or not (period.start and period.end):
            raise Unclear("From when until when? Please give the whole instruction again.")
        self._call("block_time_off", **period.arguments, staff=clause.slots.get("staff"))
        self._people.affected = having(
            booked=period.arguments | {name: clause.slots[name] for name in {"staff"} & clause.slots.keys()}
        )

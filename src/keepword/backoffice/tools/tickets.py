from pydantic import Field

from keepword.backoffice.filters import Person, one_operator, one_person
from keepword.backoffice.people import whom
from keepword.backoffice.tool import Arguments, Change, Job, Words, tool
from keepword.errors import KeepwordError
from keepword.tickets import Priority, Ticket, one_ticket, open_ticket


class NewTicket(Arguments):
    subject: Words
    priority: Priority = "medium"
    reporter: Words | None = None
    assignee: Words | None = Field(None, description="An operator")
    whatsapp_number: Person | None = Field(None, description="The contact whom it is about")


class Resolution(Arguments):
    ticket_id: Words = Field(description="Its number, or words of its subject")
    resolution: str = Field("", max_length=2000)


@tool
def create_ticket(job: Job, given: NewTicket) -> Change:
    """Opens a ticket."""
    people = [one_person(job, given.whatsapp_number)] if given.whatsapp_number else []
    assignee = (
        one_operator(job, given.assignee) if given.assignee and job.business.profile.operators else given.assignee
    )

    def make() -> str:
        ticket = Ticket(**given.model_dump(include={"subject", "priority", "reporter"}), assignee=assignee)
        ticket.business_id, ticket.created_at, ticket.contact_id = (
            job.business.id,
            job.now,
            people[0].id if people else None,
        )
        return f"Opened ticket {open_ticket(job.session, ticket).number}."

    about = (f" about {whom(people)}" if people else "") + f", for {assignee}" * bool(assignee)
    return Change(f'Open a {given.priority}-priority ticket "{given.subject}"{about}', make, people, bound=assignee)


@tool
def resolve_ticket(job: Job, given: Resolution) -> Change:
    """Closes a ticket."""
    ticket = one_ticket(job.session, job.business.id, given.ticket_id)
    if ticket.resolved_at:
        raise KeepwordError(f"Ticket {ticket.number} is resolved already.")

    def make() -> str:
        ticket.resolved_at, ticket.resolution = job.now, given.resolution
        return f"Resolved ticket {ticket.number}."

    note = f' with the note "{given.resolution}"' * bool(given.resolution)
    return Change(f'Resolve ticket {ticket.number}, "{ticket.subject}"{note}', make, bound=ticket.id)

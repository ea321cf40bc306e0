from keepword.backoffice import wati
from keepword.backoffice.filters import one_operator, one_team
from keepword.backoffice.people import Anyone, people_of, whom
from keepword.backoffice.tool import Change, Job, Name, Words, tool
from keepword.plurals import counted


class ToOperator(Anyone):
    operator_email: Words


class ToTeam(Anyone):
    team_name: Name


@tool
def assign_operator(job: Job, given: ToOperator) -> Change:
    """Assigns contacts' conversations to an operator."""
    return _assigning(job, given, "operator", one_operator(job, given.operator_email))


@tool
def assign_team(job: Job, given: ToTeam) -> Change:
    """Assigns contacts to a team."""
    return _assigning(job, given, "team", one_team(job, given.team_name))


def _assigning(job: Job, given: Anyone, kind: str, assignee: str) -> Change:
    people = people_of(job, given)

    def make() -> str:
        for contact in people:
            setattr(contact, kind, assignee)
        wati.note_updates(job, people, kind)
        return f"Assigned {counted(len(people))} to {assignee}."

    return Change(
        f"Assign {whom(people)} to the {kind} {assignee}", make, people, wati.cost_of(job, people), assignee, [kind]
    )

"""The seven tools' arguments. Their docstrings and descriptions are what an LLM is shown."""

from datetime import date, datetime, time
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from keepword.language.dates.windows import Window


def _in_this_century(day: date) -> date:
    if not 2000 <= day.year <= 2100:
        raise ValueError("the year is out of range")
    return day


_Short = Annotated[str, Field(min_length=1, max_length=100)]
_Day = Annotated[date, AfterValidator(_in_this_century)]
_Clock = Annotated[time, AfterValidator(lambda clock: clock.replace(tzinfo=None))]
_Start = Annotated[datetime, AfterValidator(_in_this_century), Field(description="Local time, as 2027-03-04T10:00.")]


class Arguments(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)


class GetBusinessInfo(Arguments):
    """Look up the business's own answer to a question."""

    question: str = Field(min_length=1, max_length=2000)


class CheckAvailability(Arguments):
    """Find free times. For one exact time, give it as both time_from and time_to."""

    service: _Short
    staff: _Short | None = None
    date_from: _Day | None = None
    date_to: _Day | None = Field(None, description="Default: the same day as date_from.")
    time_from: _Clock | None = None
    time_to: _Clock | None = None
    reference: _Short | None = Field(None, description="Of the appointment that is being moved.")
    avoid: SkipJsonSchema[list[Window]] = []
    latest_first: SkipJsonSchema[bool] = False


class BookAppointment(Arguments):
    """Read a new appointment back to the customer. It is booked only if they then say yes."""

    service: _Short
    starts_at: _Start
    name: _Short = Field(description="Of the person who will come, as the customer gave it.")
    staff: _Short | None = None
    is_for_another: bool = False
    reason: str | None = Field(None, max_length=300, description="In the customer's words, if they gave one.")
    phone: _Short | None = Field(None, description="Only when the customer's number is not known.")


class Reach(Arguments):
    phone: _Short | None = Field(None, description="As the customer typed it, for an appointment on another number.")


class RescheduleAppointment(Reach):
    """Read a move back to the customer. It is made only if they then say yes."""

    reference: _Short
    starts_at: _Start
    staff: _Short | None = None


class CancelAppointment(Reach):
    """Read a cancellation back to the customer. It is made only if they then say yes."""

    reference: _Short


class LookupAppointment(Reach):
    """List the customer's upcoming appointments, or find one by its reference and phone."""

    reference: _Short | None = None


class HandoffToHuman(Arguments):
    """Pass the conversation to a person; or, with `question` or `message`, pass only that on."""

    reason: Literal[
        "wants_human",
        "upset",
        "urgent",
        "emergency",
        "misunderstood",
        "no_slots",
        "medical_advice",
        "question",
        "message",
    ]


TOOLS: dict[str, type[Arguments]] = {
    "get_business_info": GetBusinessInfo,
    "check_availability": CheckAvailability,
    "book_appointment": BookAppointment,
    "reschedule_appointment": RescheduleAppointment,
    "cancel_appointment": CancelAppointment,
    "lookup_appointment": LookupAppointment,
    "handoff_to_human": HandoffToHuman,
}

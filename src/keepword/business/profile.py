"""What a business offers, when and by whom, and how its reception behaves."""

from collections import Counter
from datetime import date, datetime, timedelta
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, field_validator, model_validator

from keepword.business.hours import Range, Span, Week, spans_on, without
from keepword.language.calendar import WEEKDAYS

Language = Literal["en", "he", "mk", "sq", "sr"]
Text = Annotated[str, Field(min_length=1, max_length=200)]
Texts = Annotated[list[Text], BeforeValidator(lambda written: [written] if isinstance(written, str) else written)]
OFF = ("off", "never", "no", "false")


def _unless_off(written: Any) -> Any:
    return None if str(written).lower() in OFF else written


Days = Annotated[Annotated[int, Field(ge=1, le=36_500)] | None, BeforeValidator(_unless_off)]
# Who does the work in a business that lists no staff.
NOBODY_NAMED = ""


class Part(BaseModel):
    """A key with nothing after it counts as left out."""

    model_config = ConfigDict(extra="allow", str_strip_whitespace=True, coerce_numbers_to_str=True)

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        return {key: value for key, value in written.items() if value is not None or key in _BLANK_MEANS_OFF}


_BLANK_MEANS_OFF = ("digest_at", "reception_days", "quiet_hours")


class Service(Part):
    id: Text
    minutes: int = Field(30, ge=5, le=24 * 60)
    buffer_minutes: int = Field(0, ge=0, le=24 * 60)
    names: dict[Language, Annotated[Texts, Field(min_length=1)]] = {}
    # It needs any one of these.
    rooms: Texts = []
    # What an urgent case is booked as.
    urgent: bool = False

    def name_in(self, language: str) -> str:
        nearest = {"mk": "sr", "sr": "mk"}.get(language)
        names = sorted(self.names.items(), key=lambda one: (one[0] != language, one[0] != nearest, one[0] != "en"))
        return names[0][1][0] if names else self.id.replace("_", " ")


class Staff(Part):
    id: Text
    name: Text | None = None
    also_called: Texts = []
    services: Texts | None = None
    hours: Week | None = None
    breaks: list[Range] = []

    def does(self, service_id: str) -> bool:
        return self.services is None or service_id in self.services


class BookingRules(Part):
    notice_minutes: int = Field(30, ge=0, le=60 * 24 * 90)
    days_ahead: int = Field(365, ge=1, le=730)
    step_minutes: int = Field(15, ge=5, le=240)
    most_per_customer: int = Field(8, ge=1)
    reminders: bool = True


class SafetyPhrases(Part):
    emergency: Texts = []
    urgent: Texts = []
    wants_human: Texts = []


class Retention(Part):
    reception_days: Days = 90
    own_chats_days: Days = None


class Operator(Part):
    email: Text
    name: Text | None = None
    team: Text | None = None


class OwnTemplate(Part):
    """For a number whose provider keeps no templates."""

    name: Text
    body: str = Field(min_length=1, max_length=4096)
    language: Text = "en"
    status: Annotated[Text, AfterValidator(str.lower)] = "approved"


class Limits(Part):
    batch_size: int = Field(500, ge=1, le=200_000)
    quiet_hours: Annotated[Range | None, BeforeValidator(_unless_off)] = "21:00-08:00"
    approval_minutes: int = Field(60, ge=1, le=60 * 24 * 7)


class Calls(Part):
    """With no `transfer_to`, a handoff dials the owner."""

    transfer_to: Text | None = None
    # The business's own line, which forwards to Twilio and so must never be dialled.
    forwarding_line: Text | None = None
    longest_minutes: int = Field(10, ge=1, le=240)
    most_at_once: int = Field(4, ge=1, le=1000)


class Profile(Part):
    emergency_number: Text | None = None
    hours: Week = {}
    closed: list[date] = []
    services: list[Service] = []
    staff: list[Staff] = []
    booking: BookingRules = BookingRules()
    safety: SafetyPhrases = SafetyPhrases()
    # In place of the catalogue's words. `{number}` stands for the emergency number.
    safety_wording: dict[
        Language, dict[Literal["emergency", "urgent"], Annotated[str, Field(max_length=1000)] | None]
    ] = {}
    takeover_minutes: int = Field(240, ge=1, le=60 * 24 * 30)
    retention: Retention = Retention()
    operators: list[Operator] = []
    teams: Texts = []
    templates: list[OwnTemplate] = []
    limits: Limits = Limits()
    calls: Calls = Calls()

    @field_validator("closed", mode="before")
    @classmethod
    def _with_ranges(cls, written: Any) -> Any:
        days: list[Any] = []
        for one in written if isinstance(written, list) else [written]:
            if isinstance(one, str) and ".." in one:
                first, last = (date.fromisoformat(end.strip()) for end in one.split("..", 1))
                if not 0 <= (last - first).days <= 366:
                    raise ValueError(f'"{one}" must run forwards, for a year at most')
                days += [first + timedelta(step) for step in range((last - first).days + 1)]
            else:
                days.append(one)
        return days

    @model_validator(mode="after")
    def _hangs_together(self) -> Self:
        services = [one.id for one in self.services]
        templates = [f"{one.name} ({one.language})" for one in self.templates]
        for what, ids in (
            ("service", services),
            ("staff member", [one.id for one in self.staff]),
            ("template", templates),
        ):
            if twice := [name for name, count in Counter(ids).items() if count > 1]:
                raise ValueError(f'more than one {what} has the id "{twice[0]}"')
        for member in self.staff:
            if unknown := [one for one in member.services or () if one not in services]:
                raise ValueError(f'staff member "{member.id}" does "{unknown[0]}", which is not among the services')
        return self

    @property
    def team(self) -> list[Staff]:
        return self.staff or [Staff.model_construct(id=NOBODY_NAMED)]

    @property
    def all_teams(self) -> list[str]:
        return list(dict.fromkeys([*self.teams, *(one.team for one in self.operators if one.team)]))

    @property
    def bookable(self) -> list[Service]:
        return [one for one in self.services if any(self.week_of(member) for member in self.who_does(one.id))]

    def service(self, service_id: str | None) -> Service | None:
        return next((one for one in self.services if one.id == service_id), None)

    def member(self, staff_id: str | None) -> Staff | None:
        return next((one for one in self.team if one.id == staff_id), None)

    def who_does(self, service_id: str) -> list[Staff]:
        return [one for one in self.team if one.does(service_id)]

    def staff_name(self, staff_id: str) -> str:
        member = self.member(staff_id)
        return (member and member.name) or staff_id

    def week_of(self, member: Staff | None) -> Week:
        return self.hours if member is None or member.hours is None else member.hours

    def spans_on(self, day: date, zone: ZoneInfo, member: Staff | None = None) -> list[Span]:
        """When the staff member, or else the business, works on that day."""
        ranges = () if day in self.closed else self.week_of(member).get(WEEKDAYS[day.weekday()], ())
        return without(spans_on(ranges, day, zone), spans_on(member.breaks if member else (), day, zone))

    def is_open(self, moment: datetime, zone: ZoneInfo) -> bool:
        today = moment.astimezone(zone).date()
        spans = [*self.spans_on(today - timedelta(1), zone), *self.spans_on(today, zone)]
        return any(span.start <= moment < span.end for span in spans)

    def after_quiet_hours(self, moment: datetime, zone: ZoneInfo) -> datetime:
        """The moment itself, unless it is in them."""
        today, quiet = moment.astimezone(zone).date(), filter(None, [self.limits.quiet_hours])
        spans = [
            span for hours in quiet for day in (today - timedelta(1), today) for span in spans_on([hours], day, zone)
        ]
        return max((span.end for span in spans if span.start <= moment < span.end), default=moment)

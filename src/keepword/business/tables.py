from datetime import datetime, time
from enum import StrEnum
from functools import lru_cache
from zoneinfo import ZoneInfo

from sqlalchemy import JSON, Time, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from keepword.business.profile import Profile
from keepword.db.base import Base, BusinessId, Id, now
from keepword.language.calendar import Calendar

DIGEST_AT = time(8)
MAX_GROUP_SENDERS = 3
_parsed_profile = lru_cache(maxsize=256)(Profile.model_validate_json)


class Mode(StrEnum):
    """When reception answers on a number."""

    OFF = "off"
    AFTER_HOURS = "after-hours"
    ALWAYS = "always"


class Business(Base):
    __tablename__ = "businesses"

    id: Mapped[Id]
    name: Mapped[str] = mapped_column(unique=True)
    timezone: Mapped[str]
    # Monday is 0. None means the week that is usual in the time zone's country.
    working_days: Mapped[list[int] | None] = mapped_column(JSON(none_as_null=True))
    country: Mapped[str | None]
    # The first is the owner's.
    languages: Mapped[list[str]] = mapped_column(JSON, default=lambda: ["en"])
    owner_phone: Mapped[str | None]
    digest_at: Mapped[time | None] = mapped_column(Time().evaluates_none(), default=DIGEST_AT)
    max_group_senders: Mapped[int] = mapped_column(default=MAX_GROUP_SENDERS)
    only_allowed_chats: Mapped[bool] = mapped_column(default=False)
    # A `Profile` as JSON; None until the business is set up.
    stored_profile: Mapped[str | None]
    # When old messages were last deleted.
    expired_at: Mapped[datetime | None]

    @property
    def profile(self) -> Profile:
        return _parsed_profile(self.stored_profile or "{}")

    @property
    def language(self) -> str:
        return self.languages[0]

    @property
    def phone_country(self) -> str | None:
        return self.country or self.calendar.country

    @property
    def calendar(self) -> Calendar:
        return Calendar.for_zone(ZoneInfo(self.timezone), frozenset(self.working_days or ()))


class Connection(Base):
    """A WhatsApp number at a provider, or an address for notifications. Its secrets are sealed by the vault."""

    __tablename__ = "connections"
    __table_args__ = (UniqueConstraint("provider", "number"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    provider: Mapped[str]
    # The provider's id of the number.
    number: Mapped[str]
    account: Mapped[str | None]
    phone: Mapped[str | None]
    api_url: Mapped[str | None]
    token: Mapped[str | None]
    webhook_secret: Mapped[str | None]
    verify_token: Mapped[str | None]
    polled: Mapped[bool] = mapped_column(default=False)
    has_control_chat: Mapped[bool] = mapped_column(default=False)
    reception: Mapped[str] = mapped_column(server_default=Mode.OFF.value, default=Mode.OFF)
    active: Mapped[bool] = mapped_column(default=True)
    connected_at: Mapped[datetime] = mapped_column(default=now)
    # What is wrong with the number, and the provider's time of the last news of its link.
    fault: Mapped[str | None]
    link_changed_at: Mapped[datetime | None]
    failures_in_a_row: Mapped[int] = mapped_column(default=0)
    paused_until: Mapped[datetime | None]
    broadcasts_paused_until: Mapped[datetime | None]
    # When its templates were last fetched, when WATI's contacts were, and when those are next due.
    templates_synced_at: Mapped[datetime | None]
    contacts_synced_at: Mapped[datetime | None]
    contacts_due_at: Mapped[datetime | None]
    # WATI sells updating many contacts in one call with its largest plan only.
    updates_singly: Mapped[bool] = mapped_column(server_default=false(), default=False)
    # The keys of the attributes that WATI has, or is to get. The others stay here.
    shared_attributes: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
    checked_at: Mapped[datetime] = mapped_column(default=now)
    caught_up_at: Mapped[datetime] = mapped_column(default=now)

    @property
    def label(self) -> str:
        return f"{self.provider} {self.phone or self.number}"


class TokenUsage(Base):
    __tablename__ = "token_usage"
    __table_args__ = (UniqueConstraint("business_id", "month", "job"),)

    id: Mapped[Id]
    business_id: Mapped[BusinessId]
    month: Mapped[str]
    job: Mapped[str]
    input: Mapped[int]
    output: Mapped[int]

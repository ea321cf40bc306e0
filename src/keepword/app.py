"""Puts the parts together from the settings. Each is built when first used, so a command loads only what it needs."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, Self
from zoneinfo import ZoneInfo

from pydantic import ValidationError

from keepword.business.choice import create_first_business, find_business
from keepword.business.tables import Business
from keepword.business.vault import Vault
from keepword.commitments.item import COMMITTED
from keepword.commitments.listing import Listed
from keepword.db import Database
from keepword.db.base import now
from keepword.errors import KeepwordError, first_problem
from keepword.extraction.changes import Engine
from keepword.extraction.ledger import Ledger
from keepword.extraction.reading import in_batches, read_batches
from keepword.extraction.stored import read_unread
from keepword.inbox.arrivals import Handling
from keepword.inbox.events import apply_events
from keepword.inbox.exports import Export
from keepword.inbox.importing import Imported, is_ignored, store_export
from keepword.inbox.media import due_attachments, fetch
from keepword.inbox.rules import Rules
from keepword.language.calendar import Calendar, find_zone, machine_zone
from keepword.settings import Settings
from keepword.speech import Transcriber, build_transcriber

if TYPE_CHECKING:
    from keepword.extraction.local.engine import LocalEngine
    from keepword.language.encoder import Encoder


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        name, _, problem = first_problem(error).partition(":")
        raise KeepwordError(f"KEEPWORD_{name.upper()}:{problem}.") from error


class App:
    def __init__(self, settings: Settings, clock: Callable[[], datetime] = now) -> None:
        self.settings, self.clock = settings, clock
        self.vault = Vault(settings)
        self._building = Lock()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if "database" in vars(self):
            self.database.close()

    @cached_property
    def database(self) -> Database:
        url = self.settings.database_url
        return Database(url.get_secret_value() if url else self.settings.database_file)

    @cached_property
    def transcriber(self) -> Transcriber | None:
        return build_transcriber(self.settings)

    @property
    def handling(self) -> Handling:
        return Handling(timedelta(seconds=self.settings.quiet_seconds), transcribes=self.transcriber is not None)

    @cached_property
    def encoder(self) -> "Encoder":
        from keepword.language.encoder import Encoder
        from keepword.language.encoder_files import prepare

        return Encoder(prepare(self.settings.cache, self.settings.encoder_folder))

    @cached_property
    def local_engine(self) -> "LocalEngine":
        from keepword.extraction.local.engine import LocalEngine

        return LocalEngine(self.encoder)

    @property
    def engine(self) -> Engine:
        with self._building:
            return self._engine

    @cached_property
    def _engine(self) -> Engine:
        if self.settings.model == "local":
            return self.local_engine
        from keepword.extraction.llm_engine import LlmEngine

        return LlmEngine(self.settings)

    def business(self, name: str | None) -> Business | None:
        """None when there is none yet. Asking creates no file."""
        if not (self.settings.database_url or self.settings.database_file.exists()):
            return None
        with self.database.reading() as session:
            return find_business(session, name)

    def business_or_first(self, name: str | None, zone: ZoneInfo) -> Business:
        with self.database.writing() as session:
            return find_business(session, name) or create_first_business(session, name, zone)

    def calendar(self, business_name: str | None, zone_name: str | None) -> Calendar:
        """Of the zone that is given, else of the business, else of this machine."""
        if zone_name and not business_name:
            return Calendar.for_zone(find_zone(zone_name))
        business = self.business(business_name)
        if business and not zone_name:
            return business.calendar
        return Calendar.for_zone(find_zone(zone_name) if zone_name else machine_zone())

    def scan(self, exports: Sequence[Export], calendar: Calendar, progress: Callable[[int], None]) -> list[Listed]:
        found = []
        for export in exports:
            ledger = Ledger(export.chat)
            for batch in read_batches(
                self.engine, ledger, in_batches(export.messages, self.engine.batch_size), (), calendar
            ):
                progress(len(batch))
            found += [Listed(item, export.chat) for item in ledger.items if item.status in COMMITTED]
        for number, listed in enumerate(found, 1):
            listed.item.id = number
        return found

    def store(self, business: Business, exports: Sequence[Export]) -> list[Imported]:
        """Leaves out the exports of ignored chats."""
        with self.database.writing(business.id, slow=True) as session:
            rules = Rules(session, business.id)
            return [
                Imported(export.chat, 0, 0, ignored=True)
                if is_ignored(session, business.id, rules, export)
                else store_export(session, business.id, export, self.clock())
                for export in exports
            ]

    def apply_events(self, business: Business) -> None:
        """What a worker would do, for a command that does not wait for one."""
        while apply_events(self.database, business.id, self.handling, self.clock()):
            pass

    def fetch_file(self, attachment_id: int) -> None:
        limit = int(self.settings.media_limit_mb * 2**20)
        fetch(self.database, attachment_id, self.vault, self.transcriber, limit, self.clock())

    def fetch_files(self, business: Business) -> None:
        with self.database.reading() as session:
            due = due_attachments(session, business.id, self.clock())
        for attachment_id in due:
            self.fetch_file(attachment_id)

    def read_unread(self, business: Business, now: datetime, progress: Callable[[int], None] = lambda _: None) -> int:
        return read_unread(self.database, business, self.engine, now, progress)

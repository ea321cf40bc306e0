"""Puts the parts together from the settings. Each is built when first used, so a command loads only what it needs."""

from collections.abc import Callable, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from threading import Lock
from typing import TYPE_CHECKING, Self
from zoneinfo import ZoneInfo

from pydantic import ValidationError
from sqlalchemy import select

from keepword.business.choice import create_first_business, find_business
from keepword.business.setup import Setup, apply_setup
from keepword.business.tables import Business, Connection, Mode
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
from keepword.knowledge.documents import replace_setup_faq
from keepword.knowledge.tables import Category
from keepword.language.calendar import Calendar, find_zone, machine_zone
from keepword.settings import Settings
from keepword.speech.hearing import Transcriber, build_transcriber
from keepword.speech.speaking import Speaker, build_speaker

if TYPE_CHECKING:
    from keepword.backoffice.llm_engine import LlmEngine as BackOfficeLlm
    from keepword.backoffice.loop import BackOffice
    from keepword.extraction.local.engine import LocalEngine
    from keepword.extraction.local.explanation import Explanation
    from keepword.knowledge.search import Library
    from keepword.language.encoder import Encoder
    from keepword.language.turns import TurnReader
    from keepword.reception.llm_engine import LlmEngine as ReceptionLlm
    from keepword.reception.loop import Readers, Reception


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
        self._building, self._building_readers = Lock(), Lock()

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

    @cached_property
    def speaker(self) -> Speaker | None:
        return build_speaker(self.settings)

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

    @cached_property
    def whole_encoder(self) -> "Encoder":
        from keepword.language.encoder import Encoder
        from keepword.language.encoder_files import ALL_LAYERS, prepare

        return Encoder(prepare(self.settings.cache, self.settings.encoder_folder, ALL_LAYERS))

    @cached_property
    def library(self) -> "Library":
        from keepword.knowledge.search import Library

        return Library(self.database, self.whole_encoder)

    @cached_property
    def _readers(self) -> "Readers":
        from keepword.language.safety import SafetyReader
        from keepword.reception.loop import Readers

        return Readers(self._turn_reader, SafetyReader(self.whole_encoder), self.library)

    def readers(self) -> "Readers":
        with self._building_readers:
            return self._readers

    @cached_property
    def reception_llm(self) -> "ReceptionLlm | None":
        if self.settings.model == "local":
            return None
        from keepword.reception.llm_engine import LlmEngine

        return LlmEngine(self.settings)

    def reception_in(self, database: Database) -> "Reception":
        """With the diary and the conversations of that database, and the knowledge of this one."""
        from keepword.reception.loop import Reception

        return Reception(database, self.readers, lambda: self.reception_llm)

    @property
    def reception(self) -> "Reception":
        return self.reception_in(self.database)

    @cached_property
    def _back_office_llm(self) -> "BackOfficeLlm | None":
        if self.settings.model == "local":
            return None
        from keepword.backoffice.llm_engine import LlmEngine

        return LlmEngine(self.settings)

    @cached_property
    def back_office(self) -> "BackOffice":
        from keepword.backoffice.loop import BackOffice

        return BackOffice(self.database, self.shared_library, lambda: self._back_office_llm)

    def shared_library(self) -> "Library":
        with self._building_readers:
            return self.library

    def warm_up_reception(self) -> None:
        """So that no customer waits for the models to load. An install that answers nobody never loads them."""
        answers = (Connection.reception != Mode.OFF) & Connection.active & Business.stored_profile.is_not(None)
        with self.database.reading() as session:
            serving = session.scalars(select(Business.id).join(Connection).where(answers).distinct()).all()
        for business_id in serving:
            self.readers().library.prepare(business_id, [Category.FAQ])

    def explain(self, text: str, at: datetime, calendar: Calendar, previous: str | None) -> "Explanation":
        from keepword.extraction.local.explanation import explain, with_dialogue

        return with_dialogue(
            explain(self.local_engine, text, at, calendar, previous), self._turn_reader, text, at, calendar, previous
        )

    @cached_property
    def _turn_reader(self) -> "TurnReader":
        from keepword.language.turns import TurnReader

        return TurnReader(self.whole_encoder)

    def set_up(self, setup: Setup) -> Business:
        with self.database.writing() as session:
            business = apply_setup(session, setup)
            replace_setup_faq(session, business.id, setup.faq, self.clock())
        return business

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

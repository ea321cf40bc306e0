"""Fetches the history of chosen chats from Green API."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from keepword.business.tables import Business, Connection
from keepword.channels.failures import ChannelFailure
from keepword.channels.green_api.client import GreenApi, chat_id_of
from keepword.channels.green_api.webhooks import address_of
from keepword.channels.happenings import dig
from keepword.contacts.directory import name_holds
from keepword.db import Database
from keepword.errors import KeepwordError
from keepword.inbox.pulling import store_bodies
from keepword.inbox.rules import Rules
from keepword.language.phones import looks_like_phone, typed_phone
from keepword.language.spelling import plain
from keepword.messages.chats import all_chats

_CHATS_SEARCHED = 1000


@dataclass(frozen=True)
class Chosen:
    route: str
    name: str | None


class Backfill:
    def __init__(self, database: Database, business: Business, connection: Connection, client: GreenApi) -> None:
        self._database, self._business, self._connection, self._client = database, business, connection, client
        self._saved_names: dict[str | None, str | None] = {}
        # The address book only adds names, which link a chat to its export.
        with suppress(ChannelFailure):
            self._saved_names = {dig(one, "id"): dig(one, "contactName") for one in client.contacts()}

    def recent(self, count: int) -> list[Chosen]:
        listed = ((dig(one, "id") or "", dig(one, "name")) for one in self._client.chats(count)[:count])
        return [Chosen(route, self._saved_names.get(route) or name) for route, name in listed if address_of(route)]

    def named(self, names: Sequence[str]) -> list[Chosen]:
        """Each a phone, a chat id, or the name of a stored chat or of one on the phone."""
        with self._database.reading() as session:
            ours = [chat for chat in all_chats(session, self._business.id) if chat.connection_id == self._connection.id]
            stored = [Chosen(chat.route or "", chat.name) for chat in ours]
            found = [self._by_address(name, stored) or _by_name(name, stored) for name in names]
        on_phone = [] if all(found) else self.recent(_CHATS_SEARCHED)
        found = [one or _by_name(name, on_phone) for name, one in zip(names, found, strict=True)]
        if None in found:
            raise KeepwordError(f'The number has no chat called "{names[found.index(None)]}"; give a phone number.')
        return [one for one in dict.fromkeys(found) if one]

    def _by_address(self, typed: str, stored: Sequence[Chosen]) -> Chosen | None:
        address = typed_phone(typed, self._business.phone_country) if looks_like_phone(typed) else address_of(typed)
        if address is None:
            return None
        known = next((one for one in stored if address_of(one.route) == address), None)
        route = typed if "@" in typed else chat_id_of(address)
        return known or Chosen(route, self._saved_names.get(route))

    def fetch(self, chosen: Chosen, count: int, now: datetime) -> int | None:
        """Stores the history as events, and returns their number; None for a chat that is not followed."""
        with self._database.reading() as session:
            rules, saved = Rules(session, self._business.id), self._saved_names.get(chosen.route)
        if not rules.admits(rules.with_name([address_of(chosen.route) or ""], saved)):
            return None
        rows = [row for row in self._client.history(chosen.route, count) if isinstance(row, dict)]
        for row in rows:
            row["chatId"], row["chatName"] = row.get("chatId") or chosen.route, row.get("chatName") or chosen.name
            row["senderContactName"] = row.get("senderContactName") or self._saved_names.get(dig(row, "senderId"))
        store_bodies(self._database, self._connection, rows, now)
        return len(rows)


def _by_name(name: str, chats: Sequence[Chosen]) -> Chosen | None:
    found = [one for one in chats if plain(one.name or "") == plain(name)]
    found = found or [one for one in chats if name_holds(f" {one.name} ", f" {name} ")]
    if len(found) > 1:
        raise KeepwordError(f'"{name}" could be any of {", ".join(f"{one.name} ({one.route})" for one in found[:10])}.')
    return found[0] if found else None

"""Calls Green API."""

import time
from typing import Any
from urllib.parse import quote

import httpx

from keepword.channels import http
from keepword.channels.client import Client, Credentials, Outgoing
from keepword.channels.failures import ChannelFailure, Fault
from keepword.channels.happenings import dig

POLL_SECONDS = 5
_SECONDS_BETWEEN_LISTS = 1.1
_TRIES_FOR_A_LIST = 4


def chat_id_of(route: str) -> str:
    return route if "@" in route else f"{route.lstrip('+')}@c.us"


class GreenApi(Client):
    seconds_between_sends = 1 / 40
    # WhatsApp bans a personal number that writes to many people quickly.
    seconds_between_broadcasts = 2.0
    default_url = "https://api.green-api.com"

    def __init__(self, credentials: Credentials) -> None:
        super().__init__(credentials)
        self._next_list_at = 0.0

    def send(self, message: Outgoing) -> str:
        answer = self._call("POST", "sendMessage", json={"chatId": chat_id_of(message.route), "message": message.text})
        if message_id := dig(answer, "idMessage"):
            return message_id
        raise ChannelFailure(Fault.UNKNOWN, "the provider's answer names no message")

    def download(self, reference: str | None, route: str, message_id: str, limit: int) -> bytes:
        if reference and reference.startswith("{{SWE002"):
            raise ChannelFailure(Fault.TOO_LARGE, "the file is larger than Green API's 100 MB")
        if reference and reference.startswith("http"):
            try:
                return http.download(reference, limit, api_url=self.url, headers={})
            except ChannelFailure as failure:
                if failure.fault not in (Fault.REFUSED, Fault.ACCOUNT) or not self.credentials.token:
                    raise
        fresh = self._call("POST", "downloadFile", json={"chatId": chat_id_of(route), "idMessage": message_id})
        return http.download(dig(fresh, "downloadUrl") or "", limit, api_url=self.url, headers={})

    def receive(self) -> tuple[str, Any] | None:
        """The oldest notification and its receipt. The next comes only when this one is acknowledged."""
        answer = self._call("GET", "receiveNotification", params={"receiveTimeout": POLL_SECONDS}, wait=POLL_SECONDS)
        receipt = dig(answer, "receiptId")
        return (receipt, answer.get("body")) if receipt else None

    def acknowledge(self, receipt: str) -> None:
        self._call("DELETE", "deleteNotification", f"/{quote(receipt, safe='')}")

    def state(self) -> str | None:
        return dig(self._call("GET", "getStateInstance"), "stateInstance")

    def settings(self) -> Any:
        return self._call("GET", "getSettings")

    def chats(self, count: int) -> list[Any]:
        return self._list("GET", "getChats", params={"count": count})

    def contacts(self) -> list[Any]:
        return self._list("GET", "getContacts")

    def history(self, route: str, count: int) -> list[Any]:
        """Oldest first."""
        return self._list("POST", "getChatHistory", json={"chatId": chat_id_of(route), "count": count})[::-1]

    def journal(self, minutes: int) -> list[Any]:
        """The messages of all chats in the last minutes."""
        methods = ("lastIncomingMessages", "lastOutgoingMessages")
        return [row for method in methods for row in self._list("GET", method, params={"minutes": minutes})[::-1]]

    def _list(self, verb: str, method: str, **options: Any) -> list[Any]:
        """These methods allow one call a second."""
        for tries_left in reversed(range(_TRIES_FOR_A_LIST)):
            time.sleep(max(self._next_list_at - time.monotonic(), 0))
            try:
                rows = self._call(verb, method, **options)
            except ChannelFailure as failure:
                if failure.fault not in (Fault.THROTTLED, Fault.BUSY) or not tries_left:
                    raise
            else:
                break
            finally:
                self._next_list_at = time.monotonic() + _SECONDS_BETWEEN_LISTS
        if not isinstance(rows, list):
            raise ChannelFailure(Fault.UNKNOWN, f"the provider's answer to {method} is not a list")
        return rows

    def _call(self, verb: str, method: str, suffix: str = "", **options: Any) -> Any:
        instance, token = quote(self.credentials.number, safe=""), quote(self.token, safe="")
        response = http.request(verb, f"{self.url}/waInstance{instance}/{method}/{token}{suffix}", **options)
        if response.status_code != 200:
            raise _failure(response)
        return http.body_of(response)


def _failure(response: httpx.Response) -> ChannelFailure:
    status, words = response.status_code, response.text.lower()
    if status == 466:
        return ChannelFailure(Fault.QUOTA, "the Green API plan's quota is spent (466)")
    if status in (499, 502):
        return ChannelFailure(Fault.BUSY, f"Green API did not take the request ({status})")
    # Only the words tell these apart from bad input. One text names both causes, and starting is the hopeful one.
    if status == 400 and "starting" in words:
        return ChannelFailure(Fault.BUSY, "the Green API instance is starting")
    if status == 400 and ("not authorized" in words or "notauthorized" in words):
        return ChannelFailure(Fault.LOGGED_OUT, "the number is logged out")
    if status == 400 and "webhook" in words:
        return ChannelFailure(Fault.REFUSED, "polling needs an empty webhookUrl in the Green API console")
    return http.failure_by_status(response)

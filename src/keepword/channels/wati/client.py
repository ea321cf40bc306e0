"""Calls WATI's API, version 3."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any
from urllib.parse import urljoin

from keepword.channels import http
from keepword.channels.client import Client, Outcome, Outgoing, RemoteTemplate
from keepword.channels.failures import ChannelFailure, Fault
from keepword.channels.happenings import dig
from keepword.language.phones import canonical_phone

PAGE_SIZE = 100
_RATE_WINDOW_SECONDS = 10


@dataclass(frozen=True)
class RemoteContact:
    phone: str
    name: str
    attributes: dict[str, str]
    allows_broadcast: bool
    team: str | None


class Wati(Client):
    # The smallest plan allows 30 sends in 10 seconds.
    seconds_between_sends = 0.35
    # And 10 calls about contacts.
    seconds_between_broadcasts = seconds_between_calls = 1.05
    # A call that is cut off leaves this many unknown.
    templates_per_call = 100
    default_url = "https://live-mt-server.wati.io"

    @property
    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token.removeprefix('Bearer ')}"}

    def send(self, message: Outgoing) -> str | None:
        target = _target(message.route)
        if message.template:
            if isinstance(outcome := self.send_all([message])[0], ChannelFailure):
                raise outcome
            return None
        answer = self._call("POST", "/conversations/messages/text", json={"target": target, "text": message.text})
        if message_id := dig(answer, "message", "id"):
            return message_id
        raise ChannelFailure(Fault.UNKNOWN, "the provider's answer names no message")

    def send_all(self, messages: Sequence[Outgoing]) -> list[Outcome]:
        if (template := messages[0].template) is None:
            return super().send_all(messages)
        recipients = [
            {
                "phone_number": _target(one.route),
                "local_message_id": one.tracker,
                "custom_params": _listed(one.template.values),
            }
            for one in messages
            if one.template
        ]
        body = {"template_name": template.name, "broadcast_name": template.name, "recipients": recipients}
        answer = self._call("POST", "/messageTemplates/send", json=body, spares="recipients")
        results = [one for one in answer.get("recipients") or () if isinstance(one, dict)]
        return [_outcome(one, results, answer.get("success"), is_alone=len(messages) == 1) for one in messages]

    def contacts(self) -> Iterator[list[RemoteContact]]:
        """A page at a time."""
        return ([_remote_contact(one) for one in page] for page in self._pages("/contacts", "contact_list"))

    def add_contact(self, phone: str, name: str, attributes: Mapping[str, str]) -> None:
        body = {"whatsapp_number": _target(phone), "name": name, "custom_params": _listed(attributes)}
        if not dig(self._call("POST", "/contacts", json=body), "id"):
            raise ChannelFailure(Fault.REFUSED, "WATI did not add the contact")

    def update_attributes(self, by_phone: Mapping[str, Mapping[str, str]]) -> set[str]:
        """Returns the phones that the answer names as updated."""
        contacts = [{"target": _target(phone), "customParams": _listed(values)} for phone, values in by_phone.items()]
        answer = self._call("PUT", "/contacts", json={"contacts": contacts})
        return {_remote_contact(one).phone for one in answer.get("contact_list") or () if isinstance(one, dict)}

    def assign_operator(self, phone: str, email: str) -> None:
        self._change(f"/conversations/{_target(phone)}/operator", {"assignee_email": email})

    def assign_team(self, phone: str, team: str) -> None:
        self._change("/contacts/teams", {"target": _target(phone), "teams": [team]})

    def _change(self, path: str, body: dict[str, Any]) -> None:
        if self._call("PUT", path, json=body).get("result") not in (True, "success"):
            raise ChannelFailure(Fault.UNKNOWN, "the provider's answer does not say what happened")

    def download(self, reference: str | None, route: str, message_id: str, limit: int) -> bytes:
        return http.download(urljoin(f"{self.url}/", reference), limit, api_url=self.url, headers=self._headers)

    def templates(self) -> list[RemoteTemplate]:
        return [_remote_template(one) for page in self._pages("/messageTemplates", "templates") for one in page]

    def _pages(self, path: str, key: str) -> Iterator[list[dict[str, Any]]]:
        previous = None
        for number in count(1):
            listed = self._page(path, number).get(key)
            if not isinstance(listed, list) or listed == previous:
                raise ChannelFailure(Fault.UNKNOWN, "the provider's answer is not the list that was asked for")
            yield [one for one in listed if isinstance(one, dict)]
            if len(previous := listed) < PAGE_SIZE:
                return
            time.sleep(self.seconds_between_calls)

    def _page(self, path: str, number: int) -> dict[str, Any]:
        """A 429 is waited out once. A second one means that the month's calls are spent."""
        place = {"page_number": number, "page_size": PAGE_SIZE}
        try:
            return self._call("GET", path, params=place)
        except ChannelFailure as failure:
            if failure.fault is not Fault.THROTTLED:
                raise
            time.sleep(min(failure.retry_after or _RATE_WINDOW_SECONDS, _RATE_WINDOW_SECONDS))
            return self._call("GET", path, params=place)

    def _call(self, verb: str, path: str, spares: str = "", **options: Any) -> dict[str, Any]:
        """An answer that says no is still returned if it has details under `spares`."""
        # The dashboard shows the address with the tenant's id after it, which this version does not take.
        response = http.request(verb, urljoin(self.url, f"/api/ext/v3{path}"), headers=self._headers, **options)
        answer = http.body_of(response)
        refused = isinstance(answer, dict) and False in (answer.get("result"), answer.get("success"))
        if response.status_code == 400 or (response.is_success and refused and not answer.get(spares)):
            # The error for a closed window is not documented.
            if any(words in response.text.lower() for words in ("window", "expired", "24 h", "24-h")):
                raise ChannelFailure(Fault.WINDOW_CLOSED, "the 24-hour window is closed")
            raise ChannelFailure(Fault.REFUSED, "WATI refused the request")
        if not response.is_success or not isinstance(answer, dict):
            raise http.failure_by_status(response)
        return answer


def _remote_template(raw: dict[str, Any]) -> RemoteTemplate:
    language = dig(raw, "language_option", "value") or dig(raw, "language_option") or ""
    body = str(raw.get("body_original") or raw.get("body") or "")
    return RemoteTemplate(dig(raw, "name") or "", language, body, (dig(raw, "status") or "").lower())


def _target(route: str) -> str:
    return route.rpartition(":")[2].lstrip("+")


def _listed(values: Mapping[str, str]) -> list[dict[str, str]]:
    return [{"name": name, "value": value} for name, value in values.items()]


def _outcome(message: Outgoing, results: Sequence[dict[str, Any]], success: object, *, is_alone: bool) -> Outcome:
    own = [
        one
        for one in results
        if is_alone
        or one.get("local_message_id") == message.tracker
        or one.get("phone_number") == _target(message.route)
    ]
    if any(one.get("errors") for one in own):
        return ChannelFailure(Fault.REFUSED, "WATI refused the recipient or the template's values")
    if success is not True:
        return ChannelFailure(Fault.UNKNOWN, "the provider's answer does not say what happened")
    return None


def _remote_contact(raw: dict[str, Any]) -> RemoteContact:
    given = (one for one in raw.get("custom_params") or () if isinstance(one, dict))
    attributes = {dig(one, "name") or "": dig(one, "value") or "" for one in given}
    return RemoteContact(
        canonical_phone(dig(raw, "wa_id") or dig(raw, "phone") or ""),
        dig(raw, "name") or "",
        {name: value for name, value in attributes.items() if name.strip().lower() not in ("", "name", "phone")},
        raw.get("allow_broadcast") is not False,
        next((team for team in raw.get("teams") or () if isinstance(team, str)), None),
    )

"""Calls WATI's API, version 3."""

import time
from itertools import count
from typing import Any
from urllib.parse import urljoin

from keepword.channels import http
from keepword.channels.client import Client, FilledTemplate, Outgoing, RemoteTemplate
from keepword.channels.failures import ChannelFailure, Fault
from keepword.channels.happenings import dig

_PAGE_SIZE = 100
_SECONDS_BETWEEN_PAGES = 1.0


class Wati(Client):
    # The smallest plan allows 30 sends in 10 seconds.
    seconds_between_sends = 0.35
    default_url = "https://live-mt-server.wati.io"

    @property
    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token.removeprefix('Bearer ')}"}

    def send(self, message: Outgoing) -> str | None:
        target = message.route.rpartition(":")[2].lstrip("+")
        if message.template:
            self._send_template(target, message.template, message.tracker)
            return None
        answer = self._call("POST", "/conversations/messages/text", json={"target": target, "text": message.text})
        if message_id := dig(answer, "message", "id"):
            return message_id
        raise ChannelFailure(Fault.UNKNOWN, "the provider's answer names no message")

    def _send_template(self, phone: str, template: FilledTemplate, tracker: str) -> None:
        values = [{"name": name, "value": value} for name, value in template.values.items()]
        recipient = {"phone_number": phone, "local_message_id": tracker, "custom_params": values}
        body = {"template_name": template.name, "broadcast_name": template.name, "recipients": [recipient]}
        answer = self._call("POST", "/messageTemplates/send", json=body)
        if any(isinstance(one, dict) and one.get("errors") for one in answer.get("recipients") or ()):
            raise ChannelFailure(Fault.REFUSED, "WATI refused the recipient or the template's values")
        if answer.get("success") is not True:
            raise ChannelFailure(Fault.UNKNOWN, "the provider's answer does not say what happened")

    def download(self, reference: str | None, route: str, message_id: str, limit: int) -> bytes:
        return http.download(urljoin(f"{self.url}/", reference), limit, api_url=self.url, headers=self._headers)

    def templates(self) -> list[RemoteTemplate]:
        found: list[RemoteTemplate] = []
        for number in count(1):
            page = self._call("GET", "/messageTemplates", params={"page_number": number, "page_size": _PAGE_SIZE})
            if not isinstance(listed := page.get("templates"), list):
                raise ChannelFailure(Fault.UNKNOWN, "the provider's answer holds no list of templates")
            found += (_remote_template(one) for one in listed if isinstance(one, dict))
            if len(listed) < _PAGE_SIZE:
                break
            time.sleep(_SECONDS_BETWEEN_PAGES)
        return found

    def _call(self, verb: str, path: str, **options: Any) -> dict[str, Any]:
        # The dashboard shows the address with the tenant's id after it, which this version does not take.
        response = http.request(verb, urljoin(self.url, f"/api/ext/v3{path}"), headers=self._headers, **options)
        answer = http.body_of(response)
        refused = isinstance(answer, dict) and False in (answer.get("result"), answer.get("success"))
        if response.status_code == 400 or (response.is_success and refused):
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

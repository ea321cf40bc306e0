"""Calls the Cloud API, at Meta or at 360dialog."""

import re
from typing import Any
from urllib.parse import quote

from keepword.channels import http
from keepword.channels.client import Client, FilledTemplate, Outgoing, RemoteTemplate
from keepword.channels.cloud_api.errors import failure_by_code
from keepword.channels.failures import ChannelFailure, Fault
from keepword.channels.happenings import dig

GRAPH_VERSION = "v25.0"
_META_DOMAINS = (".fbsbx.com", ".facebook.com", ".whatsapp.net")
_MEDIA_HOST = "https://lookaside.fbsbx.com"
_TEMPLATES_PER_PAGE = 200


class CloudApi(Client):
    seconds_between_sends = 1 / 70
    seconds_between_broadcasts = 1 / 60
    default_url = "https://graph.facebook.com"

    @property
    def _base(self) -> str:
        """An address that ends in a version overrides ours."""
        return self.url if re.search(r"/v\d+\.\d+$", self.url) else f"{self.url}/{GRAPH_VERSION}"

    @property
    def _headers(self) -> dict[str, str]:
        return {"Authorization": f"Bearer {self.token}"}

    @property
    def _messages_path(self) -> str:
        return f"/{quote(self.credentials.number, safe='')}/messages"

    @property
    def _templates_path(self) -> str:
        if not self.credentials.account:
            raise ChannelFailure(Fault.REFUSED, "the business account's id is not known yet; connect with --account")
        return f"/{quote(self.credentials.account, safe='')}/message_templates"

    def send(self, message: Outgoing) -> str:
        kind, _, opaque = message.route.partition(":")
        recipient = {"user": {"recipient": opaque}, "group": {"recipient_type": "group", "to": opaque}}
        body = {
            "messaging_product": "whatsapp",
            **recipient.get(kind, {"to": message.route.lstrip("+")}),
            **(_template(message.template) if message.template else _words(message)),
            "biz_opaque_callback_data": message.tracker,
        }
        accepted = self._call("POST", self._messages_path, json=body).get("messages")
        if isinstance(accepted, list) and accepted and (message_id := dig(accepted[0], "id")):
            return message_id
        raise ChannelFailure(Fault.UNKNOWN, "the provider's answer names no message")

    def download(self, reference: str | None, route: str, message_id: str, limit: int) -> bytes:
        url = self._media_url(str(self._call("GET", f"/{quote(reference or '', safe='')}").get("url")))
        return http.download(url, limit, api_url=self.url, headers=self._headers, also=_META_DOMAINS)

    def _media_url(self, url: str) -> str:
        return url

    def templates(self) -> list[RemoteTemplate]:
        found: list[RemoteTemplate] = []
        after: dict[str, str] = {}
        while True:
            page = self._call("GET", self._templates_path, params={"limit": _TEMPLATES_PER_PAGE} | after)
            found += map(_remote_template, _listed(page, "data"))
            cursor = dig(page, "paging", "cursors", "after")
            if not (cursor and dig(page, "paging", "next")) or cursor == after.get("after"):
                return found
            after = {"after": cursor}

    def submit_template(self, template: RemoteTemplate, examples: list[str]) -> str:
        part = {"type": "BODY", "text": template.body, "example": {"body_text": [examples]}}
        body = {"name": template.name, "language": template.language, "category": "UTILITY", "components": [part]}
        return (dig(self._call("POST", self._templates_path, json=body), "status") or "pending").lower()

    def _call(self, verb: str, path: str, **options: Any) -> dict[str, Any]:
        response = http.request(verb, self._base + path, headers=self._headers, **options)
        answer = http.body_of(response)
        if code := dig(answer, "error", "code"):
            failure = failure_by_code(code, http.retry_after(response))
            # A code that we do not know says less than the status does.
            if failure.fault is not Fault.REFUSED or response.status_code in (200, 400, 404):
                raise failure
        if not response.is_success or not isinstance(answer, dict):
            raise http.failure_by_status(response)
        return answer


class Dialog360(CloudApi):
    default_url = "https://waba-v2.360dialog.io"

    @property
    def _base(self) -> str:
        return self.url

    @property
    def _headers(self) -> dict[str, str]:
        return {"D360-API-KEY": self.token}

    @property
    def _messages_path(self) -> str:
        return "/messages"

    @property
    def _templates_path(self) -> str:
        return "/v1/configs/templates"

    def _media_url(self, url: str) -> str:
        return self.url + url.removeprefix(_MEDIA_HOST) if url.startswith(f"{_MEDIA_HOST}/") else url

    def templates(self) -> list[RemoteTemplate]:
        page = self._call("GET", self._templates_path, params={"limit": 1000})
        return list(map(_remote_template, _listed(page, "waba_templates")))


def _words(message: Outgoing) -> dict[str, Any]:
    """With buttons or a list if the choices fit WhatsApp's limits, and as plain text otherwise."""
    choices = [{"id": str(number), "title": title} for number, title in enumerate(message.choices, 1)]
    longest = max(map(len, message.choices), default=0)
    if (
        not choices
        or len(message.text) > 1024
        or len(set(message.choices)) < len(choices)
        or len(choices) > 10
        or longest > 24
    ):
        return {"type": "text", "text": {"body": message.text}}
    if len(choices) <= 3 and longest <= 20:
        shown = {"type": "button", "action": {"buttons": [{"type": "reply", "reply": one} for one in choices]}}
    else:
        shown = {"type": "list", "action": {"button": message.choices_title or "…", "sections": [{"rows": choices}]}}
    return {"type": "interactive", "interactive": {**shown, "body": {"text": message.text}}}


def _template(template: FilledTemplate) -> dict[str, Any]:
    parameters = [
        {"type": "text", "text": value} | ({} if name.isdecimal() else {"parameter_name": name})
        for name, value in template.values.items()
    ]
    components = [{"type": "body", "parameters": parameters}] if parameters else []
    return {
        "type": "template",
        "template": {"name": template.name, "language": {"code": template.language}, "components": components},
    }


def _listed(page: dict[str, Any], key: str) -> list[dict[str, Any]]:
    if not isinstance(page.get(key), list):
        raise ChannelFailure(Fault.UNKNOWN, "the provider's answer holds no list of templates")
    return [one for one in page[key] if isinstance(one, dict)]


def _remote_template(raw: dict[str, Any]) -> RemoteTemplate:
    bodies = (part.get("text") for part in raw.get("components") or () if (dig(part, "type") or "").lower() == "body")
    name, language, status = (dig(raw, key) or "" for key in ("name", "language", "status"))
    return RemoteTemplate(name, language, str(next(bodies, None) or ""), status.lower())

"""The webhook routes: check the secret, store the event, and only then answer 200."""

import hmac
import json
from collections.abc import Sequence

from fastapi import HTTPException, Request, Response
from fastapi.responses import PlainTextResponse

from keepword.channels import CLOUD_API, WATI, WIRES
from keepword.channels.happenings import Part, dig
from keepword.inbox.events import Received
from keepword.telemetry import traces
from keepword.web.doors import Check, Door, Doors, secrets_in, shows_any, signed
from keepword.web.intake import Intake, Webhook

LARGEST_BODY = 5 * 2**20
_STORED = b'{"stored":true}'


class Webhooks:
    def __init__(self, doors: Doors, intake: Intake) -> None:
        self._doors, self._intake = doors, intake

    async def receive(self, request: Request) -> Response:
        provider = request.path_params["provider"]
        if provider not in WIRES:
            raise HTTPException(404)
        with traces.span("webhook", provider=provider):
            return await self._store(provider, request)

    async def _store(self, provider: str, request: Request) -> Response:
        body = await _body(request) if provider == CLOUD_API else None
        check = _check(provider, request, body or b"")
        parts = None
        # A secret or a number that is not known may have been connected a moment ago.
        for afresh in (False, True):
            if doors := await self._doors.opened_by(provider, check, afresh=afresh):
                parts = parts or _parts(provider, await _body(request) if body is None else body)
                webhook = _addressed(parts, doors)
                if len(webhook) == len(parts) or (webhook and afresh):
                    await self._intake.store(webhook)
                    return Response(_STORED, media_type="application/json")
        raise HTTPException(401, "The secret is missing, wrong, or not that of the number that the event is for.")

    async def shake_hands(self, request: Request) -> Response:
        """Meta's check, when the address is registered."""
        query = request.query_params
        token = query.get("hub.verify_token", "").encode(errors="replace")
        doors = await self._doors.opened_by(
            CLOUD_API, lambda door: bool(token) and hmac.compare_digest(door.verify_token, token), afresh=True
        )
        if not doors or query.get("hub.mode") != "subscribe":
            raise HTTPException(403, "The verify token is wrong.")
        return PlainTextResponse(query.get("hub.challenge", ""), headers={"X-Content-Type-Options": "nosniff"})


def _check(provider: str, request: Request, body: bytes) -> Check:
    if provider == CLOUD_API:
        return signed(body, request.headers.get("x-hub-signature-256", ""))
    if provider == WATI:
        return shows_any([request.query_params.get("secret", "").encode(errors="replace")])
    return shows_any(secrets_in(request.headers.get("authorization", "")))


async def _body(request: Request) -> bytes:
    body = bytearray()
    if int(request.headers.get("content-length", 0)) <= LARGEST_BODY:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LARGEST_BODY:
                break
        else:
            return bytes(body)
    raise HTTPException(413, "A webhook's body can be at most 5 MB.")


def _parts(provider: str, body: bytes) -> list[Part]:
    text = body.decode("utf-8-sig", errors="replace")
    try:
        payload = json.loads(text)
    except (ValueError, RecursionError):
        payload = text
    return WIRES[provider].split(payload if payload is not None else text)


def _addressed(parts: Sequence[Part], doors: Sequence[Door]) -> Webhook:
    """Each part that is for one of these connections. Several numbers of one Meta app share its secret."""
    by_number = {door.number: door for door in doors}
    sole = doors[0] if all(door.business_id == doors[0].business_id for door in doors) else None
    found = []
    for part in parts:
        if part.number:
            door = by_number.get(part.number)
        else:
            account = dig(part.payload, "account")
            door = next((one for one in doors if account and one.account == account), sole)
        if door:
            found.append((door.business_id, Received(door.connection_id, part)))
    return found

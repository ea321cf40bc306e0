"""The providers' wire formats and clients. Nothing here touches the database."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from keepword.channels.client import Client, Credentials, Sandbox
from keepword.channels.cloud_api import webhooks as cloud_api
from keepword.channels.cloud_api.client import CloudApi, Dialog360
from keepword.channels.green_api import webhooks as green_api
from keepword.channels.green_api.client import GreenApi
from keepword.channels.happenings import Happening, Part
from keepword.channels.push import Push
from keepword.channels.wati import webhooks as wati
from keepword.channels.wati.client import Wati

GREEN_API, CLOUD_API, DIALOG360, WATI = "green-api", "cloud-api", "360dialog", "wati"
SANDBOX, PUSH, TWILIO = "sandbox", "push", "twilio"
# WhatsApp's own platform, which allows free text only for 24 hours after a customer's message.
OFFICIAL = (CLOUD_API, DIALOG360, WATI)


@dataclass(frozen=True)
class Wire:
    """`split` cuts a webhook's body into parts about one chat each, and `parse` reads one part."""

    split: Callable[[Any], list[Part]]
    parse: Callable[[Any], list[Happening]]


WIRES = {
    GREEN_API: Wire(green_api.split, green_api.parse),
    CLOUD_API: Wire(cloud_api.split, cloud_api.parse),
    DIALOG360: Wire(cloud_api.split, cloud_api.parse),
    WATI: Wire(wati.split, wati.parse),
}
CLIENTS: dict[str, Callable[[Credentials], Client]] = {
    GREEN_API: GreenApi,
    CLOUD_API: CloudApi,
    DIALOG360: Dialog360,
    WATI: Wati,
    SANDBOX: Sandbox,
    PUSH: Push,
}

"""What is left to do at the provider once a number is connected."""

from typing import Any

from keepword.business.tables import Connection
from keepword.business.vault import Vault

_BAN_WARNING = (
    "Green API links a personal number in a way that WhatsApp does not allow, and WhatsApp can ban the number for it. "
    "Chat exports and the Cloud API carry no such risk."
)
GREEN_SWITCHES = (
    "incomingWebhook",
    "outgoingMessageWebhook",
    "outgoingAPIMessageWebhook",
    "outgoingWebhook",
    "stateWebhook",
    "editedMessageWebhook",
    "deletedMessageWebhook",
    "pollMessageWebhook",
)
_SWITCH_ON = f"Switch on {', '.join(GREEN_SWITCHES[:-1])} and {GREEN_SWITCHES[-1]}."
_STEPS = {
    "green-api": (
        "In the Green API console, set webhookUrl to {url}",
        "Set webhookUrlToken to {secret}",
        _SWITCH_ON,
    ),
    "polled": ("In the Green API console, leave webhookUrl empty: Keepword asks for the messages.", _SWITCH_ON),
    "cloud-api": (
        "In the Meta app's dashboard, under WhatsApp, set the callback URL to {url}",
        "Set the verify token to {verify_token}",
        "Subscribe to messages and message_template_status_update; with the Business app on the same number, also to "
        "smb_message_echoes and history.",
    ),
    "360dialog": (
        "Register the webhook with a POST to /v1/configs/webhook at 360dialog, with your key as D360-API-KEY:",
        '{{"url": "{url}", "headers": {{"Authorization": "Bearer {secret}"}}}}',
    ),
    "wati": (
        "In WATI, under Webhooks, add {url}?secret={secret}",
        "Switch on: message received, session message sent, template message sent and failed, delivered, and read.",
    ),
    "twilio": (
        "In the Twilio console, under the number's voice configuration, have calls POST to {url}",
        "As its fallback, give a TwiML Bin that dials you, for when this server cannot answer.",
    ),
    "sandbox": ("Nothing is sent on this number; `keepword outbox` shows what would have been.",),
}


def first_steps(connection: Connection, vault: Vault, public_url: str | None, *, shows_secret: bool) -> dict[str, Any]:
    """A secret is shown once, and only if Keepword made it up."""
    provider = connection.provider
    url = f"{public_url or 'https://YOUR-ADDRESS'}/webhook/{provider}"
    secret = vault.open(connection.webhook_secret) if shows_secret and connection.webhook_secret else None
    verify_token = connection.verify_token and vault.open(connection.verify_token)
    values = {"url": url, "secret": secret or "YOUR-WEBHOOK-SECRET", "verify_token": verify_token}
    return {
        "provider": provider,
        "id": connection.number,
        "webhook_url": url,
        "webhook_secret": secret,
        "verify_token": verify_token,
        "steps": [step.format(**values) for step in _STEPS["polled" if connection.polled else provider]],
        "warning": _BAN_WARNING if provider == "green-api" else None,
    }

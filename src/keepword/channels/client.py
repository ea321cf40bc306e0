"""What every provider's client can be asked."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import uuid4

from keepword.channels.failures import ChannelFailure, Fault


@dataclass(frozen=True)
class Credentials:
    number: str
    api_url: str | None
    token: str | None = field(repr=False)
    account: str | None = None


@dataclass(frozen=True)
class RemoteTemplate:
    """`status` is the provider's, in lower case."""

    name: str
    language: str
    body: str
    status: str = ""


@dataclass(frozen=True)
class FilledTemplate:
    name: str
    language: str
    values: dict[str, str]


@dataclass(frozen=True)
class Outgoing:
    """`route` is a phone number or the provider's id of the chat. Receipts bring `tracker` back, where they can."""

    route: str
    text: str
    tracker: str
    template: FilledTemplate | None = None
    # Answers to tap, where the provider can show them. The text must do without.
    choices: Sequence[str] = ()
    choices_title: str | None = None


# The provider's id of a message, if it gives one, or why it was not taken.
Outcome = str | ChannelFailure | None


class Client:
    seconds_between_sends = 0.0
    # Slower, so that replies have room beside a broadcast.
    seconds_between_broadcasts = 0.0
    templates_per_call = 1
    default_url = ""

    def __init__(self, credentials: Credentials) -> None:
        self.credentials = credentials
        self.url = (credentials.api_url or self.default_url).rstrip("/")

    @property
    def token(self) -> str:
        if not self.credentials.token:
            raise ChannelFailure(Fault.ACCOUNT, "the number was connected without a token")
        return self.credentials.token

    def send(self, message: Outgoing) -> str | None:
        """The provider's id of the message, if it gives one."""
        raise NotImplementedError

    def send_all(self, messages: Sequence[Outgoing]) -> list[Outcome]:
        """In one call: up to `templates_per_call` messages of one template."""
        [message] = messages
        return [self.send(message)]

    def download(self, reference: str | None, route: str, message_id: str, limit: int) -> bytes:
        raise ChannelFailure(Fault.REFUSED, "this provider holds no files")

    def templates(self) -> list[RemoteTemplate]:
        raise ChannelFailure(Fault.REFUSED, "this provider has no templates")

    def submit_template(self, template: RemoteTemplate, examples: list[str]) -> str:
        """Returns its status."""
        raise ChannelFailure(Fault.REFUSED, "this provider takes new templates only in its own dashboard")


class Sandbox(Client):
    """Sends nothing. The outbox row is the record of what would have gone out."""

    templates_per_call = 200

    def send_all(self, messages: Sequence[Outgoing]) -> list[Outcome]:
        return list(map(self.send, messages))

    def send(self, message: Outgoing) -> str:
        return f"sandbox-{uuid4().hex}"

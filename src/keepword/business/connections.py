"""A business's numbers, and the addresses at which its owner is told things."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from secrets import token_urlsafe
from urllib.parse import urlsplit

from sqlalchemy import func, select
from sqlalchemy.orm import Session

from keepword.business.tables import Business, Connection, Mode
from keepword.business.vault import Vault
from keepword.channels import CLIENTS, CLOUD_API, DIALOG360, GREEN_API, OFFICIAL, PUSH, SANDBOX, TWILIO, WATI, WIRES
from keepword.channels.client import Client, Credentials
from keepword.channels.push import Push
from keepword.errors import KeepwordError
from keepword.language.phones import canonical_phone, looks_like_phone, typed_phone

_FITS_A_HEADER = re.compile(r"[ -~]{1,4000}")
_NUMBER_ID = re.compile(r"[\w.+-]{1,64}", re.ASCII)


@dataclass(frozen=True, kw_only=True)
class Wanted:
    """What is None stays as it is."""

    provider: str
    number: str
    api_url: str | None = None
    token: str | None = field(default=None, repr=False)
    webhook_secret: str | None = field(default=None, repr=False)
    verify_token: str | None = field(default=None, repr=False)
    account: str | None = None
    phone: str | None = None
    polled: bool | None = None
    control: bool = False
    reception: Mode | None = None


def connections_of(session: Session, business_id: int) -> Sequence[Connection]:
    query = select(Connection).filter_by(business_id=business_id, active=True)
    return session.scalars(query.order_by(Connection.id)).all()


def numbers_of(session: Session, business_id: int) -> list[Connection]:
    """Its WhatsApp numbers, the one with the control chat first."""
    numbers = [one for one in connections_of(session, business_id) if one.provider not in (PUSH, TWILIO)]
    return sorted(numbers, key=lambda one: (not one.has_control_chat, one.provider == SANDBOX))


def sending_numbers(session: Session, business: Business) -> list[Connection]:
    """For what the back office sends: official numbers first. With none at all, a sandbox that is not stored yet."""
    numbers = sorted(numbers_of(session, business.id), key=lambda one: one.provider not in OFFICIAL)
    real = [one for one in numbers if one.provider != SANDBOX]
    sandbox = Connection(business_id=business.id, provider=SANDBOX, number=f"business-{business.id}")
    return real or numbers or [sandbox]


def control_address(session: Session, business: Business) -> tuple[Connection, str] | None:
    """Where the owner and Keepword talk. On a personal number, the default is the chat with oneself."""
    for connection in numbers_of(session, business.id)[:1]:
        own = {GREEN_API: connection.phone, SANDBOX: "owner"}.get(connection.provider)
        if address := business.owner_phone or own:
            return connection, address
    return None


def one_connection(session: Session, business_id: int, name: str | None, among: Sequence[str] = ()) -> Connection:
    """`name` is a provider, an id or a phone. It is not needed when there is only one."""
    known = [one for one in connections_of(session, business_id) if not among or one.provider in among]
    found = [one for one in known if name in (None, one.provider, one.number, one.phone)]
    if not known:
        raise KeepwordError(f"No {' or '.join(among) or 'such'} number is connected; start with `keepword connect`.")
    if len(found) != 1:
        raise KeepwordError(
            f"Say which one, by its id: {', '.join(f'{one.number} ({one.provider})' for one in known)}."
        )
    return found[0]


def client_of(connection: Connection, vault: Vault) -> Client:
    token = connection.token and vault.open(connection.token)
    return CLIENTS[connection.provider](Credentials(connection.number, connection.api_url, token, connection.account))


def check_key(session: Session, vault: Vault) -> None:
    """Refuses a key that does not open the secret that was stored last."""
    sealed = func.coalesce(Connection.webhook_secret, Connection.token)
    if latest := session.scalar(select(sealed).where(sealed.is_not(None)).order_by(Connection.id.desc()).limit(1)):
        vault.open(latest)


def stored_connection(session: Session, provider: str, number: str) -> Connection | None:
    return session.scalar(select(Connection).filter_by(provider=provider, number=_number_id(provider, number)))


def connect(session: Session, business: Business, wanted: Wanted, vault: Vault, now: datetime) -> Connection:
    """Adds the number, or changes it. No provider is called."""
    connection = stored_connection(session, wanted.provider, wanted.number) or Connection(
        business_id=business.id, provider=wanted.provider, number=_number_id(wanted.provider, wanted.number)
    )
    if connection.business_id != business.id:
        raise KeepwordError(f"{wanted.provider} {wanted.number} is connected to another business.")
    if not connection.active:
        connection.connected_at = connection.caught_up_at = now
    connection.api_url = _checked_url(wanted.api_url) if wanted.api_url else connection.api_url
    connection.account = wanted.account or connection.account
    if wanted.phone:
        connection.phone = typed_phone(wanted.phone, business.phone_country)
    elif wanted.provider in (WATI, TWILIO) and looks_like_phone(connection.number):
        connection.phone = canonical_phone(connection.number)
    _set_secrets(connection, wanted, vault)
    if wanted.polled is not None:
        connection.polled = wanted.polled
    if connection.polled and not (connection.provider == GREEN_API and connection.token):
        raise KeepwordError("--poll is for green-api, and needs --token.")
    # WATI has bots of its own.
    usual = Mode.ALWAYS if wanted.provider in (CLOUD_API, DIALOG360) else Mode.OFF
    set_mode(connection, wanted.reception or Mode(connection.reception or usual))
    if wanted.control:
        for other in connections_of(session, business.id):
            other.has_control_chat = False
        connection.has_control_chat = True
    connection.active, connection.fault, connection.failures_in_a_row = True, None, 0
    session.add(connection)
    session.flush()
    return connection


def set_mode(connection: Connection, mode: Mode) -> None:
    if mode is not Mode.OFF and connection.provider not in OFFICIAL:
        raise KeepwordError(f"Reception answers only on {', '.join(OFFICIAL)} numbers.")
    connection.reception = mode


def reception_in_words(connection: Connection, business: Business) -> str:
    if connection.reception == Mode.OFF:
        return "reception is off."
    if not (connection.token and business.stored_profile):
        return (
            f"reception will answer once {'the business is set up' if connection.token else 'the number has a token'}."
        )
    return "reception answers " + ("always." if connection.reception == Mode.ALWAYS else "outside opening hours.")


def connect_push(session: Session, business: Business, url: str, vault: Vault) -> Connection:
    service = Push(Credentials("", None, url)).service()
    for known in connections_of(session, business.id):
        if known.provider == PUSH and known.token and vault.open(known.token) == url:
            return known
    connection = Connection(business_id=business.id, provider=PUSH, number=token_urlsafe(), token=vault.seal(url))
    session.add(connection)
    session.flush()
    connection.number = f"{service.lower().replace(' ', '-')}-{connection.id}"
    return connection


def disconnect(connection: Connection) -> None:
    """Its chats stay, and its secrets do not."""
    connection.active = connection.polled = connection.has_control_chat = False
    connection.token = connection.webhook_secret = connection.verify_token = None


def _number_id(provider: str, typed: str) -> str:
    if provider == TWILIO:
        return typed_phone(typed, None)
    number = re.sub(r"\D", "", typed) if provider == WATI and looks_like_phone(typed) else typed.strip()
    if not _NUMBER_ID.fullmatch(number) or (provider == GREEN_API and not number.isdecimal()):
        raise KeepwordError(f'--id "{typed}" is not an id that {provider} gives to a number.')
    return number


def _checked_url(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        is_plain = parts.hostname and parts.port != 0 and not (parts.username or parts.query or parts.fragment)
    except ValueError:
        is_plain = False
    if not is_plain or parts.scheme not in ("http", "https"):
        raise KeepwordError("--api-url must be a plain address that starts with https://, with no token in it.")
    return parts.geturl()


def _set_secrets(connection: Connection, wanted: Wanted, vault: Vault) -> None:
    if connection.provider == CLOUD_API and not (wanted.webhook_secret or vault.opens(connection.webhook_secret)):
        raise KeepwordError("cloud-api needs --webhook-secret: the app secret with which Meta signs its webhooks.")
    if connection.provider == TWILIO and not (wanted.token or vault.opens(connection.token)):
        raise KeepwordError("twilio needs --token: the account's auth token, with which it signs its webhooks.")
    made_up = {"webhook_secret": connection.provider in WIRES, "verify_token": connection.provider == CLOUD_API}
    for name in ("token", "webhook_secret", "verify_token"):
        given = getattr(wanted, name)
        if given is not None and not _FITS_A_HEADER.fullmatch(given.strip()):
            raise KeepwordError(f"--{name.replace('_', '-')} is empty, or holds a character that a header cannot.")
        if given or (made_up.get(name) and not vault.opens(getattr(connection, name))):
            setattr(connection, name, vault.seal(given.strip() if given else token_urlsafe(24)))

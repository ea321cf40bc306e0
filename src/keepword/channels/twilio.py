"""Twilio Voice: its webhooks' signature, and the TwiML with which they are answered."""

import base64
import hmac
from collections.abc import Iterable
from urllib.parse import urlsplit
from xml.etree.ElementTree import Element, SubElement, tostring

Form = Iterable[tuple[str, str]]
PATH = "/webhook/twilio"
# The mark after a whole reply, which tells `keepword call` when to speak.
CALLERS_TURN = "callers-turn"
_SECONDS_OF_RINGING = 20


def signature(token: str, url: str, form: Form) -> str:
    signed = url + "".join(name + value for name, value in sorted(set(form)))
    return base64.b64encode(hmac.digest(token.encode(), signed.encode(), "sha1")).decode()


def is_signed(shown: str, token: str, url: str, form: list[tuple[str, str]]) -> bool:
    """Twilio signs the address sometimes with its port and sometimes without."""
    parts = urlsplit(url)
    bare = parts.netloc.removesuffix(f":{parts.port}")
    hosts = (bare, f"{bare}:{parts.port or (443 if parts.scheme == 'https' else 80)}")
    spellings = (parts._replace(netloc=host).geturl() for host in hosts)
    return any(hmac.compare_digest(shown.encode(), signature(token, one, form).encode()) for one in spellings)


def _twiml(*verbs: Element) -> str:
    response = Element("Response")
    response.extend(verbs)
    return tostring(response, "unicode")


def stream(public_url: str, ticket: str) -> str:
    connect = Element("Connect", action=f"{public_url}{PATH}/after")
    SubElement(
        SubElement(connect, "Stream", url=f"ws{public_url.removeprefix('http')}{PATH}/stream"),
        "Parameter",
        name="ticket",
        value=ticket,
    )
    return _twiml(connect)


def dial(public_url: str, number: str, caller_id: str, first_words: str = "") -> str:
    verb = Element("Dial", timeout=str(_SECONDS_OF_RINGING), callerId=caller_id, action=f"{public_url}{PATH}/dialled")
    verb.text = number
    return _twiml(*_said(first_words), verb)


def hang_up(last_words: str = "") -> str:
    return _twiml(*_said(last_words), Element("Hangup"))


def _said(words: str) -> list[Element]:
    """By Twilio's own English voice."""
    verb = Element("Say")
    verb.text = words
    return [verb] if words else []


def reject() -> str:
    return _twiml(Element("Reject", reason="busy"))

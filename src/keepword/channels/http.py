"""HTTP to providers, with every failure sorted by whether the request can have arrived."""

import ipaddress
import logging
import socket
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any

import httpx

from keepword.channels.failures import ChannelFailure, Fault

TIMEOUT_SECONDS = 20.0
_LONGEST_RETRY_AFTER = 3600
_MOST_REDIRECTS = 4

# httpx logs each address, and Green API's addresses hold the token.
for _name in ("httpx", "httpcore"):
    logging.getLogger(_name).setLevel(logging.WARNING)


@cache
def _client() -> httpx.Client:
    # A kept connection that the provider has closed fails just like one that dropped after taking the message.
    return httpx.Client(limits=httpx.Limits(max_keepalive_connections=0))


@contextmanager
def _sorting_failures() -> Iterator[None]:
    try:
        yield
    except (httpx.ConnectError, httpx.ConnectTimeout, httpx.PoolTimeout, httpx.ProxyError, socket.gaierror):
        raise ChannelFailure(Fault.BUSY, "the provider could not be reached") from None
    except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.LocalProtocolError, UnicodeError):
        raise ChannelFailure(Fault.REFUSED, "the address or the token cannot be used in a request") from None
    except httpx.HTTPError:
        raise ChannelFailure(Fault.UNKNOWN, "the provider's answer never came") from None


def request(method: str, url: str, *, wait: float = 0, **options: Any) -> httpx.Response:
    """`wait` is how long the provider was asked to hold its answer."""
    with _sorting_failures():
        return _client().request(method, url, timeout=TIMEOUT_SECONDS + wait, **options)


def body_of(response: httpx.Response) -> Any:
    """None when it is not JSON."""
    try:
        return response.json()
    except ValueError:
        return None


def retry_after(response: httpx.Response) -> float | None:
    seconds = response.headers.get("Retry-After", "")
    return min(int(seconds), _LONGEST_RETRY_AFTER) if seconds.isdecimal() else None


def failure_by_status(response: httpx.Response) -> ChannelFailure:
    status = response.status_code
    if status == 429:
        return ChannelFailure(Fault.THROTTLED, "the provider is limiting requests (429)", retry_after(response))
    if status in (401, 403):
        return ChannelFailure(Fault.ACCOUNT, f"the provider refused the token or the number's id ({status})")
    if status == 503:
        return ChannelFailure(Fault.BUSY, "the provider is unavailable (503)", retry_after(response))
    if 300 <= status < 500:
        return ChannelFailure(Fault.REFUSED, f"the provider refused the request ({status})")
    return ChannelFailure(Fault.UNKNOWN, f"the provider's answer does not say what happened ({status})")


def download(url: str, limit: int, *, api_url: str, headers: Mapping[str, str], also: tuple[str, ...] = ()) -> bytes:
    """`headers` go only to the host of `api_url` and to the domains in `also`."""
    with _sorting_failures():
        address, home = httpx.URL(url), httpx.URL(api_url)
        for _ in range(_MOST_REDIRECTS):
            is_home = (address.scheme, address.host) == (home.scheme, home.host)
            if not is_home:
                _require_public(address)
            sent = headers if is_home or f".{address.host}".endswith(also) else {}
            with _client().stream("GET", address, headers=sent, timeout=TIMEOUT_SECONDS) as response:
                if response.next_request is None:
                    return _content(response, limit)
                address = response.next_request.url
    raise ChannelFailure(Fault.REFUSED, "the file's link redirects too often")


def _require_public(address: httpx.URL) -> None:
    """A link in an event must not lead into the network that the server stands in."""
    hosts = socket.getaddrinfo(address.host, None) if address.scheme == "https" else []
    if not hosts or not all(ipaddress.ip_address(host[4][0]).is_global for host in hosts):
        raise ChannelFailure(Fault.REFUSED, "the file's link is not a public HTTPS address")


def _content(response: httpx.Response, limit: int) -> bytes:
    if response.status_code != 200:
        raise failure_by_status(response)
    content = bytearray()
    for chunk in response.iter_bytes():
        content += chunk
        if len(content) > limit:
            raise ChannelFailure(Fault.TOO_LARGE, f"the file is larger than {limit / 2**20:g} MB")
    return bytes(content)

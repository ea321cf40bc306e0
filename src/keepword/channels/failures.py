"""Why a call to a provider failed, by what can be done about it."""

from enum import StrEnum

from keepword.errors import KeepwordError


class Fault(StrEnum):
    BUSY = "busy"  # Nothing was sent, and a later try may work.
    THROTTLED = "throttled"  # The same, and the whole number must slow down.
    UNKNOWN = "unknown"  # It may have been sent.
    WINDOW_CLOSED = "window_closed"
    REFUSED = "refused"
    UNWANTED = "unwanted"  # The recipient has stopped marketing messages.
    TOO_LARGE = "too_large"
    LOGGED_OUT = "logged_out"
    QUOTA = "quota"
    ACCOUNT = "account"  # The token, a permission, a payment or a restriction.


OF_THE_NUMBER = (Fault.LOGGED_OUT, Fault.QUOTA, Fault.ACCOUNT)
PASSING = (Fault.BUSY, Fault.THROTTLED, Fault.UNKNOWN, Fault.LOGGED_OUT)


class ChannelFailure(KeepwordError):
    """`reason` is in our own words: a provider's can quote the message, and an address can hold the token."""

    def __init__(self, fault: Fault, reason: str, retry_after: float | None = None) -> None:
        super().__init__(f"{reason[0].upper()}{reason[1:]}.")
        self.fault, self.reason, self.retry_after = fault, reason, retry_after

"""Meta's error codes, which come in answers and in receipts alike."""

from keepword.channels.failures import ChannelFailure, Fault

_MEANINGS: tuple[tuple[tuple[int, ...], Fault, str], ...] = (
    ((131047,), Fault.WINDOW_CLOSED, "the 24-hour window is closed"),
    ((130429, 80007, 4), Fault.THROTTLED, "the number is sending too fast"),
    ((131056,), Fault.BUSY, "too many messages went to this recipient at once"),
    ((131000, 131016), Fault.BUSY, "WhatsApp had a fault"),
    ((0, 190), Fault.ACCOUNT, "the token is wrong or has expired"),
    ((10, *range(200, 300)), Fault.ACCOUNT, "the token lacks a permission"),
    ((368, 131031, 131048), Fault.ACCOUNT, "Meta has restricted the account"),
    ((131042,), Fault.ACCOUNT, "the account has a payment problem"),
    ((131026,), Fault.REFUSED, "the message cannot be delivered; the recipient may have no WhatsApp"),
    ((131049,), Fault.REFUSED, "Meta withheld the message"),
    ((131050,), Fault.UNWANTED, "the recipient has stopped marketing messages"),
    ((131021,), Fault.REFUSED, "a number cannot write to itself"),
    ((131030,), Fault.REFUSED, "the recipient is not on the test number's list"),
    ((132000, 132012, 132018), Fault.REFUSED, "the values do not fit the template"),
    ((132001, 132015, 132016), Fault.REFUSED, "the template is not approved in that language, or is paused"),
)
_BY_CODE = {str(code): (fault, reason) for codes, fault, reason in _MEANINGS for code in codes}
# Meta allows one message to a recipient about every six seconds.
_RETRY_AFTER = {"131056": 6.0}


def failure_by_code(code: str | None, retry_after: float | None = None) -> ChannelFailure:
    fault, reason = _BY_CODE.get(code or "", (Fault.REFUSED, "WhatsApp refused it"))
    suffix = f" ({code[:12]})" if code else ""
    return ChannelFailure(fault, reason + suffix, retry_after or _RETRY_AFTER.get(code or ""))

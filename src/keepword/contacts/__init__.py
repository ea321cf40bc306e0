"""The people with whom a business talks."""

from typing import Literal, get_args

ContactKind = Literal["client", "bank", "lawyer", "internal", "family", "unknown"]
KINDS: tuple[str, ...] = get_args(ContactKind)

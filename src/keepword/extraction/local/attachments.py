"""What a file with no words does to an item."""

import re

from keepword.commitments.item import Item
from keepword.extraction.local.clause import Act
from keepword.extraction.local.reader import topic_triples
from keepword.language.spelling import folded_words
from keepword.language.vocabulary import CONJUNCTIONS, COUNTS
from keepword.messages.message import Kind, Message

_NO_DELIVERY = ("sticker", "stk-", ".webp", "gif", "סטיקר", "מדבקה")
_LIST_SIGN = re.compile(r",(?!\d)|[+&]")


def may_deliver(message: Message) -> bool:
    detail = (message.detail or "").lower()
    return message.kind is Kind.MEDIA and not any(word in detail for word in _NO_DELIVERY)


def named_by_file(items: list[Item], message: Message) -> list[Item]:
    """A file called "payslip_may.pdf" is about the payslips, if any item is."""
    stem, dot, _ = (message.detail or "").partition("\n")[0].rpartition(".")
    name = set(topic_triples(stem.replace("_", " ").removeprefix("<attached:"))) if dot else set()
    return [item for item in items if len(name.intersection(topic_triples(item.action))) >= 3] or items


def act_of_file(item: Item) -> Act:
    """The last of as many files as the item lists things delivers it."""
    earlier = sum(message.kind is Kind.MEDIA for message in item.messages[1:])
    return Act.DELIVERY if earlier + 1 >= things_in(item.action) else Act.PROGRESS


def things_in(action: str) -> int:
    """Three for "send the ID, the payslip and the deed", and for "send the three payslips"."""
    words = [word for part in _LIST_SIGN.split(action) for word in (*folded_words(part), "and")][:-1]
    # Right after the first word, "and" joins two verbs: "sign and send the form".
    joins = {place for place, word in enumerate(words) if place > 1 and ((word,) in CONJUNCTIONS or word[0] == "ו")}
    listed = 1 + sum(place - 1 not in joins for place in joins)
    return max([listed, *(COUNTS.get(word, 0) for word in words)])

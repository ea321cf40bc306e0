"""Counts the LLM tokens that each job spends in a month."""

from collections.abc import Sequence
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.orm import Session

from keepword.business.tables import Business, TokenUsage


def _month(business: Business, now: datetime) -> str:
    return f"{business.calendar.local(now):%Y-%m}"


def spend(session: Session, business: Business, job: str, tokens: tuple[int, int], now: datetime) -> None:
    """`tokens` are those of input and of output."""
    if any(tokens):
        named = {"business_id": business.id, "month": _month(business, now), "job": job}
        row = session.scalar(select(TokenUsage).filter_by(**named)) or TokenUsage(**named, input=0, output=0)
        row.input, row.output = row.input + tokens[0], row.output + tokens[1]
        session.add(row)


def this_month(session: Session, business: Business, now: datetime) -> Sequence[TokenUsage]:
    query = select(TokenUsage).filter_by(business_id=business.id, month=_month(business, now))
    return session.scalars(query.order_by(TokenUsage.job)).all()

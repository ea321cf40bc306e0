"""Figures for Prometheus. They are read from the database, so every web process gives those of the whole install."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import func, literal_column, select
from sqlalchemy.orm import Session

from keepword.business.tables import Business, Connection, TokenUsage
from keepword.inbox.tables import EventRow
from keepword.messages.tables import FAILURES_TO_PARK, Attachment, Chat, MessageRow
from keepword.outbox.sending import sendable
from keepword.outbox.tables import OutboxRow, State
from keepword.reception.tables import Turn
from keepword.telemetry import logs
from keepword.worker.heartbeats import living

_LATELY = timedelta(minutes=5)


def queues(session: Session, now: datetime) -> dict[str, tuple[int, float]]:
    """For each, how much is due, and for how many seconds the oldest has been."""
    moments = {
        "events": EventRow.due_at,
        "chats": Chat.due_at,
        "replies": Chat.reply_due_at,
        "files": Attachment.due_at,
    }
    queries = {name: select(func.count(), func.min(due)).where(due <= now) for name, due in moments.items()}
    queries["sends"] = sendable(now).with_only_columns(func.count(), func.min(OutboxRow.due_at))
    rows = {name: session.execute(query).one() for name, query in queries.items()}
    return {name: (count, (now - (oldest or now)).total_seconds()) for name, (count, oldest) in rows.items()}


def exposition(session: Session, now: datetime) -> bytes:
    class Figures(Collector):
        def collect(self) -> Iterator[Metric]:
            return _families(session, now)

    registry = CollectorRegistry()
    registry.register(Figures())
    return generate_latest(registry)


def _families(session: Session, now: datetime) -> Iterator[Metric]:
    waiting = queues(session, now)
    yield GaugeMetricFamily("keepword_workers", "Workers that are alive.", len(living(session)))
    yield _gauge("queue_length", "Work that is due.", "queue", {name: one[0] for name, one in waiting.items()})
    yield _gauge("queue_age_seconds", "Of the oldest.", "queue", {name: one[1] for name, one in waiting.items()})
    yield _gauge("failures", "What needs a person; sends count for a day.", "kind", _failures(session, now))

    businesses = select(Business.id)
    recent = select(Turn.latency_ms).where(Turn.business_id.in_(businesses), Turn.at > now - _LATELY)
    times = session.scalars(recent.order_by(Turn.latency_ms)).all()
    ranks = {str(share): times[int(share * len(times))] / 1000 for share in (0.5, 0.95, 0.99) if times}
    yield _gauge("turn_seconds", "Reception's turns of the last five minutes.", "quantile", ranks)

    tokens = CounterMetricFamily("keepword_llm_tokens", "LLM tokens spent.", labels=["job", "direction"])
    spent = select(TokenUsage.job, func.sum(TokenUsage.input), func.sum(TokenUsage.output)).group_by(TokenUsage.job)
    for job, *sums in session.execute(spent):
        for direction, amount in zip(("input", "output"), sums, strict=True):
            tokens.add_metric([job, direction], float(amount))
    yield tokens
    lines = CounterMetricFamily("keepword_log_lines", "Logged by this process.", labels=["level"])
    for level in ("warning", "error"):
        lines.add_metric([level], logs.counts[level])
    yield lines


def _failures(session: Session, now: datetime) -> dict[str, float]:
    is_recent = OutboxRow.created_at > now - timedelta(days=1)
    kinds = {
        "failed_sends": (OutboxRow.state == State.FAILED) & is_recent,
        "unknown_sends": (OutboxRow.state == State.UNKNOWN) & is_recent,
        "parked_messages": (MessageRow.failures > literal_column("0")) & (MessageRow.failures >= FAILURES_TO_PARK),
        "unreadable_events": EventRow.due_at.is_(None),
        "faulty_numbers": Connection.active & Connection.fault.is_not(None),
    }
    return {kind: session.execute(select(func.count()).where(holds)).scalar_one() for kind, holds in kinds.items()}


def _gauge(name: str, meaning: str, label: str, values: dict[str, float]) -> Metric:
    family = GaugeMetricFamily(f"keepword_{name}", meaning, labels=[label])
    for key, value in values.items():
        family.add_metric([key], value)
    return family

"""OpenTelemetry spans. A row that hands work on holds `current()`, so that one trace crosses the processes."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING

from keepword import __version__
from keepword.errors import without_details

if TYPE_CHECKING:
    from opentelemetry.trace import Tracer

_SWITCHES = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
_SECONDS_TO_EXPORT = 3
_tracer: "Tracer | None" = None


@contextmanager
def tracing() -> Iterator[None]:
    """The provider is never made the global one, to which other libraries would give prompts and addresses."""
    global _tracer
    if not any(map(os.getenv, _SWITCHES)):
        yield
        return
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    service = {"service.name": os.getenv("OTEL_SERVICE_NAME", "keepword"), "service.version": __version__}
    provider = TracerProvider(resource=Resource.create(service))
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(timeout=_SECONDS_TO_EXPORT)))
    _tracer = provider.get_tracer("keepword")
    try:
        yield
    finally:
        _tracer = None
        provider.shutdown()


def is_on() -> bool:
    return _tracer is not None


def span(name: str, parent: str | None = None, **ids: int | str) -> AbstractContextManager[None]:
    return _span(_tracer, name, parent, ids) if _tracer else nullcontext()


@contextmanager
def _span(tracer: "Tracer", name: str, parent: str | None, ids: dict[str, int | str]) -> Iterator[None]:
    from opentelemetry.trace import StatusCode
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    context = TraceContextTextMapPropagator().extract({"traceparent": parent}) if parent else None
    attributes = {f"keepword.{key}": value for key, value in ids.items()}
    with tracer.start_as_current_span(
        name, context, attributes=attributes, record_exception=False, set_status_on_exception=False
    ) as own:
        try:
            yield
        except Exception as error:
            own.set_status(StatusCode.ERROR, without_details(error))
            raise


def current() -> str | None:
    """As a W3C traceparent."""
    if _tracer is None:
        return None
    from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

    carrier: dict[str, str] = {}
    TraceContextTextMapPropagator().inject(carrier)
    return carrier.get("traceparent")

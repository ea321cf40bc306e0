"""An OpenTelemetry collector, over HTTP and protobuf."""

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.fakes.server import FakeServer, Reply


class FakeCollector(FakeServer):
    def __init__(self):
        super().__init__()
        self.spans = []

    def answer(self, request):
        if (request.path, request.headers["Content-Type"]) != ("/v1/traces", "application/x-protobuf"):
            return Reply(415)
        exported = ExportTraceServiceRequest.FromString(request.body).resource_spans
        self.spans += [span for resource in exported for scope in resource.scope_spans for span in scope.spans]
        return Reply(200)

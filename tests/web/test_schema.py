"""Every operation of the OpenAPI description, with generated input."""

import os

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from schemathesis import GenerationMode

from tests.console import fill

EXAMPLES = int(os.environ.get("SCHEMA_EXAMPLES", 4))


@pytest.mark.filterwarnings("ignore:Use .content=")
def test_no_input_gives_a_server_error(shop, database):
    owner = fill(shop)
    schema, failures = schemathesis.openapi.from_dict(owner.get("/openapi.json").json()), []
    operations = [one.ok() for one in schema.get_all_operations()]
    # Those that remove things go last, so that the others still find them.
    for operation in sorted(operations, key=lambda one: (one.method == "delete", one.path == "/api/me/session")):
        for mode in GenerationMode:
            _try(owner, operation, mode, failures)
    assert (len(operations) > 80, failures) == (True, [])


def _try(client, operation, mode, failures):
    @settings(max_examples=EXAMPLES, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(operation.as_strategy(generation_mode=mode))
    def send(case):
        request = case.as_transport_kwargs(base_url="http://testserver")
        request["headers"] = {
            name: value for name, value in request["headers"].items() if name.lower() == "content-type"
        }
        if client.request(**{name: value for name, value in request.items() if name != "cookies"}).status_code >= 500:
            failures.append(case.as_curl_command())

    send()

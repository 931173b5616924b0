"""Schemathesis over the whole OpenAPI document, against a real server on each database."""

import sys
from contextlib import ExitStack

import httpx
import hypothesis
import pytest
import schemathesis
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import content_type_conformance, response_schema_conformance

from tests.app.sites.operations import list_operations
from tests.postgres import find_binaries, running_postgres
from tests.requirements import require
from tests.servers import ADMIN_KEY, TIMEOUT, as_variables, default_settings, running_uvicorn
from tests.tiny_filters import INSULT

AUTHORIZATION = {"Authorization": f"Bearer {ADMIN_KEY}"}
CHECKS = [not_a_server_error, content_type_conformance, response_schema_conformance]
# The fuzzer makes up addresses for the webhook and the connector, and nothing may be sent there.
SERVER_THAT_CALLS_NOBODY = """
from app.cli import cli
from app.connectors.failures import Cause, PlatformError
from app.connectors.remote import Remote
from app.queue.webhooks.dispatcher import Dispatcher

async def send_nothing(self):
    pass

async def call_nobody(*arguments, **options):
    raise PlatformError(Cause.UNREACHABLE)

assert Dispatcher.send_due and Remote.call
Remote.call = call_nobody
Dispatcher.send_due = send_nothing
cli(["serve", "--port=0"])
"""


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("openapi")
    settings = default_settings(folder) | {"database_timeout": TIMEOUT}
    with ExitStack() as stack:
        if request.param == "postgresql":
            require(find_binaries(), "PostgreSQL is not installed")
            settings["database_url"] = stack.enter_context(running_postgres()).create_database()
        command = [sys.executable, "-c", SERVER_THAT_CALLS_NOBODY]
        server = stack.enter_context(running_uvicorn(command, as_variables(settings), folder))
        # Ids that the fuzzer is likely to try, so that it gets past 404.
        comments = [{"id": name, "text": INSULT, "author": name} for name in ("0", "1", "00")]
        httpx.post(
            f"{server.url}/queue/comments/batch",
            json={"comments": comments},
            headers=AUTHORIZATION,
            timeout=TIMEOUT,
        ).raise_for_status()
        yield server


def test_no_request_gets_a_server_error_or_an_undocumented_reply(server):
    schema = schemathesis.openapi.from_url(f"{server.url}/openapi.json", timeout=TIMEOUT)
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) > 30

    for operation in operations:
        strategies = [operation.as_strategy(generation_mode=mode) for mode in GenerationMode]

        @hypothesis.settings(
            max_examples=hypothesis.settings.default.max_examples // 12,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(hypothesis.strategies.one_of(strategies))
        def fuzz(case):
            case.call_and_validate(headers=AUTHORIZATION, checks=CHECKS, timeout=TIMEOUT)

        fuzz()


def test_each_example_for_scoring_works_when_clicked(client):
    operations = list_operations(client.get("/openapi.json").json(), address=None)
    statuses = {
        str(each): client.request(each.method, each.path, params=each.query, json=each.body).status_code
        for each in operations
        if each.tags == ["scoring"]
    }

    assert list(statuses.values()) == [200] * 7, statuses

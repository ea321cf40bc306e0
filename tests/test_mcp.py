import os
import sys

import anyio
import pytest
from mcp import Client, StdioServerParameters

from tests.shop import VIPS


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_client_plans_with_the_active_tools_and_its_write_waits_for_an_approval(shop, keepword):
    keepword("skills", "disable", "tickets")

    async def plan():
        server = StdioServerParameters(command=sys.executable, args=["-m", "keepword", "mcp"], env=dict(os.environ))
        async with Client(server) as client:
            tools = {one.name: one.annotations.read_only_hint for one in (await client.list_tools()).tools}
            assert (tools["search_contacts"], tools["add_contact_tag"], "create_ticket" in tools) == (
                True,
                False,
                False,
            )
            assert (await client.call_tool("create_ticket", {"subject": "x"})).is_error
            assert (await client.call_tool("add_contact_tag", {"tag": "x"})).is_error
            found = (await client.call_tool("search_contacts", {"tag": "vip"})).structured_content
            write = {"contacts": found["selection"], "tag": "gold"}
            return [
                (await client.call_tool("add_contact_tag_batch", write)).structured_content["plan"] for _ in range(2)
            ]

    assert (anyio.run(plan), shop.tagged("gold")) == ([1, 1], [])
    keepword("plans", "approve", 1)
    assert shop.tagged("gold") == VIPS

"""Speaks OpenAI's chat completions protocol, and refuses a request that breaks it."""

import json

from pydantic import SecretStr

from tests.fakes.server import FakeServer, Reply

KEY = "sk-test-secret"


def error(status, code, headers=None):
    body = {"error": {"message": f"{code} for key {KEY}", "type": code, "param": None, "code": code}}
    return Reply(status, body, headers or {})


class Says:
    def __init__(self, text):
        self.text = text


class Calls:
    def __init__(self, tool, /, **arguments):
        self.tool, self.arguments = tool, arguments


class FakeOpenAi(FakeServer):
    """`script` gets Keepword's document, and returns changes, raw arguments, `Says`, `Calls` or a `Reply`."""

    def __init__(self):
        super().__init__()
        self.script = lambda document: []
        self.documents = []

    def use_in(self, app):
        """Chats are still read by the local engine."""
        app._engine = app.local_engine
        app.settings.model, app.settings.model_url = "openai:test-model", f"{self.url}/v1"
        app.settings.model_key = SecretStr(KEY)

    def will(self, *steps):
        """Then the last one for ever. A step can be a function of the last tool result."""
        left = list(steps)

        def script(_):
            step = left.pop(0) if len(left) > 1 else left[0]
            return step(json.loads(self.requests[-1].json["messages"][-1]["content"])) if callable(step) else step

        self.script = script

    def answer(self, request):
        if (request.method, request.path) != ("POST", "/v1/chat/completions"):
            return error(404, "unknown_url")
        if request.headers["Authorization"] != f"Bearer {KEY}":
            return error(401, "invalid_api_key")
        body = request.json
        if body["model"] != "test-model":
            return error(404, "model_not_found")
        calls = {call["id"] for turn in body["messages"] for call in turn.get("tool_calls", ())}
        if calls != {turn["tool_call_id"] for turn in body["messages"] if turn["role"] == "tool"}:
            return error(400, "invalid_request_error")
        asked = next(turn for turn in body["messages"] if turn["role"] == "user")["content"]
        self.documents.append(json.loads(asked) if asked.startswith("{") else asked)
        result = self.script(self.documents[-1])
        if result is None or isinstance(result, Reply):
            return result
        if isinstance(result, Says):
            message = {"role": "assistant", "content": result.text}
        else:
            if isinstance(result, Calls):
                name, arguments = result.tool, json.dumps(result.arguments)
            else:
                name = body["tools"][0]["function"]["name"]
                arguments = result if isinstance(result, str) else json.dumps({"changes": result})
            call = {
                "id": f"call_{len(self.requests)}",
                "type": "function",
                "function": {"name": name, "arguments": arguments},
            }
            message = {"role": "assistant", "content": None, "tool_calls": [call]}
        return Reply(
            200,
            {
                "id": "chatcmpl-1",
                "object": "chat.completion",
                "created": 1_800_000_000,
                "model": body["model"],
                "choices": [
                    {
                        "index": 0,
                        "message": message,
                        "finish_reason": "tool_calls" if "tool_calls" in message else "stop",
                    }
                ],
                "usage": {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15},
            },
        )

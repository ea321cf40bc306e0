"""The Cloud API, as Meta's and 360dialog's documentation describe it."""

import re

from tests.fakes.provider import TOKEN, FakeProvider
from tests.fakes.server import Reply

NUMBER_ID, ACCOUNT = "200000000000002", "100000000000001"
_PAGE = 4


def error(code, status=400):
    return Reply(
        status, {"error": {"code": code, "message": "words that may quote the message", "type": "OAuthException"}}
    )


def _choices(interactive):
    """None if they break a limit."""
    action = interactive["action"]
    if interactive["type"] == "button":
        options, most, longest = [one["reply"] for one in action["buttons"] if one["type"] == "reply"], 3, 20
    else:
        options, most, longest = [row for one in action["sections"] for row in one["rows"]], 10, 24
    titles = [one["title"] for one in options]
    is_distinct = len(set(titles)) == len({one["id"] for one in options}) == len(options) <= most
    return titles if is_distinct and max(map(len, titles)) <= longest and len(action.get("button", "")) <= 20 else None


class FakeCloudApi(FakeProvider):
    """Free text goes only to those in `in_window`."""

    messages_path = f"/v25.0/{NUMBER_ID}/messages"
    templates_path = f"/v25.0/{ACCOUNT}/message_templates"

    def __init__(self):
        super().__init__()
        self.in_window, self.templates = set(), []

    def add_template(self, name, body, language="en", status="APPROVED"):
        self.templates.append(
            {"name": name, "language": language, "status": status, "components": [{"type": "BODY", "text": body}]}
        )

    def is_authorised(self, request):
        return request.headers["Authorization"] == f"Bearer {TOKEN}"

    def media_url(self, media_id):
        return f"{self.url}/attachments/?mid={media_id}"

    def answer(self, request):
        if not self.is_authorised(request):
            return error(190, 401)
        if (request.method, request.path) == ("POST", self.messages_path):
            return error(130429, 429) if self.is_too_fast("send", 80) else self._send(request.json)
        if request.path == self.templates_path:
            return self._submit(request.json) if request.method == "POST" else self.list_templates(request)
        if request.path == "/attachments/":
            return Reply(200, self.files[request.query["mid"]])
        media_id = request.path.rpartition("/")[2]
        return Reply(200, {"url": self.media_url(media_id)}) if media_id in self.files else error(100, 404)

    def _send(self, body):
        to = body.get("to") or body.get("recipient")
        if body.get("messaging_product") != "whatsapp" or not to or ("to" in body and not to.isdecimal()):
            return error(131009)
        choices = None
        if body["type"] == "interactive":
            text, name, choices = body["interactive"]["body"]["text"], None, _choices(body["interactive"])
            if not choices or len(text) > 1024:
                return error(131009)
            if to not in self.in_window:
                return error(131047)
        elif body["type"] == "text":
            text, name = body["text"]["body"], None
            if len(text) > 4096:
                return error(131009)
            if to not in self.in_window:
                return error(131047)
        else:
            name, language = body["template"]["name"], body["template"]["language"]["code"]
            known = [
                one
                for one in self.templates
                if (one["name"], one["language"], one["status"]) == (name, language, "APPROVED")
            ]
            if not known:
                return error(132001, 404)
            text = known[0]["components"][0]["text"]
            given = [one for part in body["template"]["components"] for one in part["parameters"]]
            values = {one.get("parameter_name", str(place)): one["text"] for place, one in enumerate(given, 1)}
            if set(re.findall(r"\{\{(\w+)\}\}", text)) != set(values):
                return error(132000)
            if any(not value or re.search(r"[\n\t]| {5}", value) for value in values.values()):
                return error(132018)
            text = re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], text)
        return self.take(
            lambda sent: {"messages": [{"id": sent}]}, to, text, name, body.get("biz_opaque_callback_data"), choices
        )

    def _submit(self, body):
        [part] = body["components"]
        variables = re.findall(r"\{\{\d+\}\}", part["text"])
        is_well_formed = (
            re.fullmatch(r"[a-z0-9_]+", body["name"])
            and len(part["example"]["body_text"][0]) == len(variables)
            and not re.search(r"^\{\{|\}\}\W*$", part["text"])
            and not any((one["name"], one["language"]) == (body["name"], body["language"]) for one in self.templates)
        )
        if not is_well_formed:
            return error(100)
        self.add_template(body["name"], part["text"], body["language"], "PENDING")
        return Reply(200, {"id": str(len(self.templates)), "status": "PENDING"})

    def list_templates(self, request):
        start = int(request.query.get("after", 0))
        paging = {"cursors": {"after": str(start + _PAGE)}} | (
            {"next": "more"} if self.templates[start + _PAGE :] else {}
        )
        return Reply(200, {"data": self.templates[start : start + _PAGE], "paging": paging})


class Fake360Dialog(FakeCloudApi):
    messages_path = "/messages"
    templates_path = "/v1/configs/templates"

    def is_authorised(self, request):
        return request.headers["D360-API-KEY"] == TOKEN and "Authorization" not in request.headers

    def media_url(self, media_id):
        return f"https://lookaside.fbsbx.com/attachments/?mid={media_id}"

    def list_templates(self, request):
        return Reply(200, {"waba_templates": [one | {"status": one["status"].lower()} for one in self.templates]})

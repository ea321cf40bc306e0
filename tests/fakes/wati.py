"""WATI's API, version 3, as its documentation describes it."""

import re

from tests.fakes.provider import TOKEN, FakeProvider
from tests.fakes.server import Reply


class FakeWati(FakeProvider):
    def __init__(self):
        super().__init__()
        self.in_window, self.templates = set(), []

    def add_template(self, name, body, language="en", status="APPROVED"):
        self.templates.append(
            {"name": name, "status": status, "language_option": {"value": language}, "body_original": body}
        )

    def answer(self, request):
        if request.headers["Authorization"] != f"Bearer {TOKEN}":
            return Reply(401)
        if request.path.endswith("/api/file/showFile"):
            return Reply(200, self.files[request.query["fileName"]])
        if self.is_too_fast("any", 30, seconds=10):
            return Reply(429)
        match request.method, request.path:
            case "POST", "/api/ext/v3/conversations/messages/text":
                if request.json["target"] not in self.in_window:
                    return Reply(400, {"code": 400, "message": "Ticket has been expired."})
                return self.take(lambda sent: {"message": {"id": sent}}, request.json["target"], request.json["text"])
            case "POST", "/api/ext/v3/messageTemplates/send":
                return self._send_template(request.json)
            case "GET", "/api/ext/v3/messageTemplates":
                page, size = int(request.query["page_number"]), int(request.query["page_size"])
                return (
                    Reply(200, {"templates": self.templates[(page - 1) * size : page * size]})
                    if size <= 100
                    else Reply(400)
                )
        return Reply(404)

    def _send_template(self, body):
        [recipient] = body["recipients"]
        known = [one for one in self.templates if (one["name"], one["status"]) == (body["template_name"], "APPROVED")]
        if not known or not body["broadcast_name"]:
            return Reply(200, {"success": False, "error": "No such template"})
        text, values = known[0]["body_original"], {one["name"]: one["value"] for one in recipient["custom_params"]}
        if set(re.findall(r"\{\{(\w+)\}\}", text)) != set(values) or not recipient["phone_number"].isdecimal():
            return Reply(200, {"success": True, "recipients": [{"errors": ["A value or the number is wrong"]}]})
        text = re.sub(r"\{\{(\w+)\}\}", lambda match: values[match[1]], text)
        answer = {"success": True, "recipients": [{"errors": []}]}
        return self.take(
            lambda _: answer, recipient["phone_number"], text, body["template_name"], recipient["local_message_id"]
        )

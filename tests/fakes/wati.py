"""WATI's API, version 3, as its documentation describes it."""

import re

from tests.fakes.provider import TOKEN, FakeProvider
from tests.fakes.server import Reply

_VARIABLE = re.compile(r"\{\{(\w+)\}\}")


class FakeWati(FakeProvider):
    def __init__(self):
        super().__init__()
        self.in_window, self.templates, self.contacts, self.operators = set(), [], {}, {}
        self.refused_numbers, self.sells_batches = set(), False

    def add_contact(self, phone, name, allow_broadcast=True, **attributes):
        number = phone.lstrip("+")
        params = [{"name": key, "value": value} for key, value in {"name": name, **attributes}.items()]
        self.contacts[number] = {"id": f"id{number}", "wa_id": number, "name": name, "custom_params": params}
        self.contacts[number] |= {"allow_broadcast": allow_broadcast, "teams": []}
        return self.contacts[number]

    def attributes_of(self, phone):
        return {one["name"]: one["value"] for one in self.contacts[phone[1:]]["custom_params"] if one["name"] != "name"}

    def calls(self, method, path):
        return sum((one.method, one.path) == (method, f"/api/ext/v3{path}") for one in self.requests)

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
                return _page(request, "templates", self.templates)
            case "GET", "/api/ext/v3/contacts":
                return _page(request, "contact_list", list(self.contacts.values()))
            case "POST" | "PUT", path:
                return self.failures.popleft() if self.failures else self._change(request.method, path, request.json)
        return Reply(404)

    def _change(self, method, path, body):
        match method, path.removeprefix("/api/ext/v3/").split("/"):
            case "POST", ["contacts"]:
                values = {one["name"]: one["value"] for one in body["custom_params"]}
                return Reply(200, self.add_contact(body["whatsapp_number"], body["name"], **values))
            case "PUT", ["contacts"]:
                if len(body["contacts"]) > (100 if self.sells_batches else 1):
                    return Reply(403)
                known = [one for one in body["contacts"] if one["target"] in self.contacts]
                for one in known:
                    # The harsher of the two things that it may do with attributes that are not named.
                    self.contacts[one["target"]]["custom_params"] = one["customParams"]
                return Reply(200, {"contact_list": [self.contacts[one["target"]] for one in known]})
            case "PUT", ["contacts", "teams"] if body["target"] in self.contacts:
                self.contacts[body["target"]]["teams"] = body["teams"]
                return Reply(200, {"result": True})
            case "PUT", ["conversations", number, "operator"] if number in self.contacts:
                self.operators[number] = body["assignee_email"]
                return Reply(200, {"result": True})
        return Reply(200, {"result": False})

    def _send_template(self, body):
        known = [one for one in self.templates if (one["name"], one["status"]) == (body["template_name"], "APPROVED")]
        if not known or not body["broadcast_name"] or not 0 < len(body["recipients"]) <= 10_000:
            return Reply(200, {"success": False, "error": "No such template"})
        results, taken = [], []
        for one in body["recipients"]:
            text, values = known[0]["body_original"], {own["name"]: own["value"] for own in one["custom_params"]}
            is_good = set(_VARIABLE.findall(text)) == set(values) and one["phone_number"].isdecimal()
            is_good = is_good and one["phone_number"] not in self.refused_numbers
            results.append({"local_message_id": one["local_message_id"], "errors": ["Wrong"] * (not is_good)})
            if is_good:
                text = _VARIABLE.sub(lambda match, values=values: values[match[1]], text)
                taken.append((one["phone_number"], text, body["template_name"], one["local_message_id"]))
        answer = {"success": True, "recipients": results}
        return self.take_all(lambda _: answer, taken) if taken else Reply(200, answer)


def _page(request, key, listed):
    page, size = int(request.query["page_number"]), int(request.query["page_size"])
    return Reply(200, {key: listed[(page - 1) * size : page * size]}) if size <= 100 else Reply(400)

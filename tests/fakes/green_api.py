"""Green API, as its documentation describes it."""

import re
import time
from collections import deque

from tests.fakes.provider import TOKEN, FakeProvider
from tests.fakes.server import Reply

INSTANCE = "7103000001"
_METHODS = {
    "sendMessage": ("POST", 50),
    "getChatHistory": ("POST", 1),
    "lastIncomingMessages": ("GET", 1),
    "lastOutgoingMessages": ("GET", 1),
    "getChats": ("GET", 1),
    "getContacts": ("GET", 1),
    "getStateInstance": ("GET", 1),
    "getSettings": ("GET", 1),
    "downloadFile": ("POST", 5),
    "receiveNotification": ("GET", 100),
    "deleteNotification": ("DELETE", 100),
}
_CHAT_ID = re.compile(r"\d+@(c\.us|lid)|[\d-]+@g\.us")


class FakeGreenApi(FakeProvider):
    def __init__(self):
        super().__init__()
        self.state, self.history, self.contacts, self.notifications = "authorized", [], {}, deque()
        self.settings, self._receipt = {"webhookUrl": "", "webhookUrlToken": "", "incomingWebhook": "no"}, 1

    def answer(self, request):
        if request.path.startswith("/files/"):
            name = request.path.removeprefix("/files/")
            return Reply(200, self.files[name]) if name in self.files else Reply(404)
        instance, method, token, *rest = request.path.strip("/").split("/")
        if instance != f"waInstance{INSTANCE}":
            return Reply(403)
        if token != TOKEN:
            return Reply(401)
        if _METHODS.get(method, [None])[0] != request.method:
            return Reply(404)
        if self.is_too_fast(method, _METHODS[method][1]):
            return Reply(429)
        if request.method == "POST" and not _CHAT_ID.fullmatch(request.json.get("chatId", "")):
            return Reply(400, {"message": "Validation failed. Details: 'chatId' is not valid"})
        if method == "sendMessage":
            if not 0 < len(request.json["message"]) <= 20_000:
                return Reply(400, {"message": "Validation failed. Details: 'message' is not valid"})
            return self.take(lambda name: {"idMessage": name}, request.json["chatId"], request.json["message"])
        return Reply(200, self._read(method, request, rest))

    def _read(self, method, request, rest):
        newest_first = sorted(self.history, key=lambda row: -row["timestamp"])
        match method:
            case "getChatHistory":
                rows = [row for row in newest_first if row["chatId"] == request.json["chatId"]]
                return rows[: request.json.get("count", 100)]
            case "lastIncomingMessages" | "lastOutgoingMessages":
                since = time.time() - 60 * int(request.query.get("minutes", 1440))
                return [row for row in newest_first if row["type"] in method.lower() and row["timestamp"] >= since]
            case "getChats":
                chat_ids = dict.fromkeys(row["chatId"] for row in newest_first)
                return [{"id": one, "name": self.contacts.get(one, "")} for one in chat_ids][
                    : int(request.query["count"])
                ]
            case "getContacts":
                return [{"id": one, "name": "", "contactName": name} for one, name in self.contacts.items()]
            case "getStateInstance":
                return {"stateInstance": self.state}
            case "getSettings":
                return self.settings
            case "downloadFile":
                return {"downloadUrl": f"{self.url}/files/{request.json['idMessage']}"}
            case "receiveNotification":
                if not self.notifications:
                    self.closing.wait(0.05)
                return {"receiptId": self._receipt, "body": self.notifications[0]} if self.notifications else None
            case "deleteNotification":
                if is_first := rest == [str(self._receipt)]:
                    self.notifications.popleft()
                    self._receipt += 1
                return {"result": is_first}

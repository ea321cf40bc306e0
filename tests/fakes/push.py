"""The receiving end of Apprise's `json://` address."""

from tests.fakes.server import FakeServer, Reply


class FakePush(FakeServer):
    status = 200

    @property
    def address(self):
        return f"{self.url.replace('http', 'json')}/a-secret-topic"

    @property
    def texts(self):
        return [f"{request.json['title']}\n{request.json['message']}" for request in self.requests]

    def answer(self, request):
        return Reply(self.status if request.path == "/a-secret-topic" else 404, {})

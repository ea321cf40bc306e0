"""A loopback HTTP server, for the fakes of outside services to build on."""

import contextlib
import json
import threading
from dataclasses import dataclass, field
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit


@dataclass
class Request:
    method: str
    path: str
    query: dict[str, str]
    headers: Message
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


@dataclass
class Reply:
    """A body that is not bytes is sent as JSON."""

    status: int
    body: object = b""
    headers: dict[str, str] = field(default_factory=dict)


class FakeServer:
    """A subclass gives `answer`. When that returns None, the connection is dropped with no reply."""

    def __init__(self):
        self.requests = []
        self.closing = threading.Event()

    def answer(self, request):
        raise NotImplementedError

    def __enter__(self):
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.fake = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        address = urlsplit(self.path)
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        if len(body) < int(self.headers.get("Content-Length", 0)):
            return
        request = Request(self.command, address.path, dict(parse_qsl(address.query)), self.headers, body)
        self.server.fake.requests.append(request)
        reply = self.server.fake.answer(request)
        if reply is None:
            return
        is_json = not isinstance(reply.body, bytes)
        content = json.dumps(reply.body).encode() if is_json else reply.body
        headers = {"Content-Type": "application/json"} if is_json else {}
        with contextlib.suppress(ConnectionError):
            self.send_response(reply.status)
            for name, value in (headers | {"Content-Length": str(len(content))} | reply.headers).items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(content)

    do_GET = do_POST = do_PUT = do_DELETE = _serve  # noqa: N815

    def log_message(self, *_):
        pass

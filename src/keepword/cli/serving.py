"""Commands that run until they are stopped."""

import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from keepword.cli.options import open_app
from keepword.cli.terminal import tell

if TYPE_CHECKING:
    from keepword.app import App


@contextmanager
def until_stopped() -> Iterator[None]:
    from keepword.app import load_settings
    from keepword.telemetry.logs import start_logging
    from keepword.telemetry.traces import tracing

    start_logging(as_json=load_settings().log_format == "json")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # A thread that is extracting would otherwise keep the interpreter for 5 ms at each of a webhook's many waits.
    sys.setswitchinterval(0.0005)
    with tracing(), suppress(KeyboardInterrupt):
        yield


@contextmanager
def _running() -> Iterator["App"]:
    from keepword.business.connections import check_key

    with until_stopped(), open_app() as app:
        _ = app.transcriber, app.speaker
        with app.database.reading() as session:
            check_key(session, app.vault)
        yield app


def serve(
    port: Annotated[int, typer.Option(min=0, max=65535, envvar="PORT")] = 8000,
    host: Annotated[str, typer.Option(help="0.0.0.0 to be reached from other machines.")] = "127.0.0.1",
    with_worker: Annotated[bool, typer.Option("--worker/--no-worker", help="Also do the work in this process.")] = True,
) -> None:
    """Serve the console and the API, receive webhooks, keep the list up to date and send the digest."""
    from keepword.accounts.credentials import first_run_path
    from keepword.accounts.users import has_users
    from keepword.phone.abilities import warm_up
    from keepword.web import server
    from keepword.worker.running import Worker

    with _running() as app, server.listen(host, port) as listener, ExitStack() as stack:
        own = stack.enter_context(Worker(app)) if with_worker else None
        web = server.build_web(app, own.hear_of_events if own else lambda **_: None)
        address = f"http://{host}:{listener.getsockname()[1]}"
        tell(f"Keepword is listening on {address}. Stop it with Ctrl+C.")
        with app.database.reading() as session:
            if not has_users(session):
                base = app.settings.link("", address.replace("0.0.0.0", "127.0.0.1"))
                tell(f"Nobody can sign in yet. Become the owner at {base}{first_run_path(app.vault, app.clock())}")
        threading.Thread(target=warm_up, args=[app], daemon=True).start()
        server.serve(web, listener)


def worker() -> None:
    """Do the work, with no web server: beside `serve`, or alone for a polled number."""
    from keepword.worker.running import Worker

    with _running() as app, Worker(app):
        tell("The worker is running. Stop it with Ctrl+C.")
        while True:
            time.sleep(60)

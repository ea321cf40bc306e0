"""Businesses in scratch databases, for the suites that need one."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from keepword.app import App
from keepword.business.setup import Setup
from keepword.business.tables import Business
from keepword.errors import KeepwordError
from keepword.files.yaml import read_yaml
from keepword.reception.state import Caller, Incoming
from keepword.reception.tables import Turn

_NOW = datetime(2027, 3, 1, 8, 30)


class Desk:
    """A business in a scratch database, to which any number of strangers can write."""

    def __init__(self, app: App, business: Business) -> None:
        self.app, self.business, self.now = app, business, business.calendar.local(_NOW)
        self._phones = (f"+1555{number:07}" for number in count())

    def stranger(self) -> Caller:
        return Caller((next(self._phones),))

    def say(self, caller: Caller, text: str) -> Turn:
        return self.app.reception.converse(self.business, caller, Incoming(text=text, written_at=self.now), self.now)


@contextmanager
def scratch_desk(app: App, setup: Setup) -> Iterator[Desk]:
    with (
        TemporaryDirectory() as home,
        App(app.settings.model_copy(update={"home": Path(home), "database_url": None})) as own,
    ):
        own.whole_encoder = app.whole_encoder
        yield Desk(own, own.set_up(setup))


def desks(app: App, path: Path, pattern: str) -> Iterator[tuple[Path, Desk]]:
    """For each business below the path that has such a file."""
    folders = sorted(file.parent for file in path.rglob("business.yaml") if any(file.parent.glob(pattern)))
    if not folders:
        raise KeepwordError(
            f"No business.yaml below {path} has {pattern}; give its path, or run this in the repository."
        )
    for folder in folders:
        with scratch_desk(app, read_yaml(folder / "business.yaml", Setup)) as desk:
            yield folder, desk

"""Commits the webhooks that arrive together in one transaction, since a commit costs far more than a row."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

from keepword.app import App
from keepword.db import DatabaseUnavailable
from keepword.inbox.events import Received, store_events

# Pairs of a business's id and an event of it.
Webhook = Sequence[tuple[int, Received]]
_FLOOD = 4
_LARGEST_GROUP = 200
_TURNS_FOR_A_REQUEST = 3


class Intake:
    def __init__(self, app: App, announce: Callable[..., None]) -> None:
        self._database, self._clock, self._announce = app.database, app.clock, announce
        self._waiting: list[tuple[Webhook, asyncio.Future[None]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._thread = ThreadPoolExecutor(1)

    async def store(self, webhook: Webhook) -> None:
        """Returns once it is on disk."""
        stored = asyncio.get_running_loop().create_future()
        self._waiting.append((webhook, stored))
        if self._committing is None or self._committing.done():
            self._committing = asyncio.create_task(self._commit_waiting())
        await stored

    async def _commit_waiting(self) -> None:
        while self._waiting:
            await self._gather()
            group, self._waiting = self._waiting, []
            webhooks = [webhook for webhook, _ in group]
            errors = await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, webhooks)
            for (_, stored), error in zip(group, errors, strict=True):
                if not stored.done():
                    stored.set_exception(error) if error else stored.set_result(None)
            self._announce(is_flood=len(group) >= _FLOOD)

    async def _gather(self) -> None:
        """Lets in the requests that are already at the door. It waits for none that is not."""
        known = 0
        while known < len(self._waiting) < _LARGEST_GROUP:
            known = len(self._waiting)
            for _ in range(_TURNS_FOR_A_REQUEST):
                await asyncio.sleep(0)

    def _commit(self, webhooks: Sequence[Webhook]) -> list[Exception | None]:
        by_business = defaultdict(list)
        for business_id, received in (pair for webhook in webhooks for pair in webhook):
            by_business[business_id].append(received)
        try:
            with self._database.appending() as session:
                for business_id, events in by_business.items():
                    store_events(session, business_id, events, self._clock())
        except Exception as error:
            if isinstance(error, DatabaseUnavailable) or len(webhooks) == 1:
                return [error] * len(webhooks)
            return [error for webhook in webhooks for error in self._commit([webhook])]
        return [None] * len(webhooks)

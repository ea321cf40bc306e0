"""E-mail and push notifications to the owner, through Apprise. The token is an Apprise URL."""

import logging
from typing import TYPE_CHECKING

from keepword.channels.client import Client, Outgoing
from keepword.channels.failures import ChannelFailure, Fault
from keepword.channels.http import TIMEOUT_SECONDS

if TYPE_CHECKING:
    from apprise import Apprise

# These log addresses and the services' answers.
for _name in ("apprise", "urllib3"):
    logging.getLogger(_name).setLevel(logging.CRITICAL + 1)


class Push(Client):
    def _apprise(self) -> "Apprise":
        from apprise import Apprise

        apprise = Apprise()
        if not apprise.add(self.token) or len(apprise) != 1:
            raise ChannelFailure(Fault.REFUSED, "that is not one Apprise URL, such as ntfys://ntfy.sh/your-topic")
        return apprise

    def service(self) -> str:
        return str(self._apprise()[0].service_name)

    def send(self, message: Outgoing) -> None:
        title, _, rest = message.text.partition("\n")
        title, body = (title, rest.strip()) if rest else ("Keepword", title)
        if not self._apprise().notify(body=body, title=title, body_format="text", timeout=TIMEOUT_SECONDS):
            # Apprise does not say whether a failure came before or after the service took the message.
            raise ChannelFailure(Fault.UNKNOWN, "the service did not confirm the notification")

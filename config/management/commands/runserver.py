import os
from typing import Any

from daphne.management.commands import runserver

from config.hosting import starting
from config.hosting.daphne import PatchedServer


class Command(runserver.Command):  # type: ignore[misc]
    """Daphne's, which has sockets. Listing Daphne as an app would load Twisted for any command."""

    server_cls = PatchedServer

    def run(self, **options: Any) -> None:
        # The reloader serves from a thread of a child process, where a refusal would end nothing.
        if not options["use_reloader"] or os.environ.get("RUN_MAIN"):
            starting.be_the_only_server()
        super().run(**options)

    def get_application(self, options: dict[str, Any]) -> Any:
        starting.get_ready(self.stdout.write)
        return super().get_application(options)

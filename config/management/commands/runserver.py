import os
from typing import Any

from daphne.management.commands import runserver

from config.hosting import starting
from config.hosting.daphne import PatchedServer


class Command(runserver.Command):  # type: ignore[misc]
    """Daphne's `runserver`, which also serves WebSockets.

    Listing Daphne in INSTALLED_APPS would provide it too, but every command would then load
    Twisted.
    """

    server_cls = PatchedServer

    def run(self, **options: Any) -> None:
        # Check for another server here, on the main thread of the process that will serve. With the
        # reloader, `get_application` runs on another thread, where an error would not end the
        # process.
        if not options["use_reloader"] or os.environ.get("RUN_MAIN"):
            starting.be_the_only_server()
        super().run(**options)

    def get_application(self, options: dict[str, Any]) -> Any:
        starting.get_ready(self.stdout.write)
        return super().get_application(options)

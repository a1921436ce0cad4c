import time

from channels.layers import InMemoryChannelLayer


class LocalChannelLayer(InMemoryChannelLayer):
    """Sweeps for expired messages once a second. The stock layer sweeps at every message."""

    _swept_at = 0.0

    def _clean_expired(self) -> None:
        if time.monotonic() - self._swept_at >= 1:
            self._swept_at = time.monotonic()
            super()._clean_expired()  # type: ignore[misc]

"""The WebSocket over which a seat plays. `docs/online-protocol.md` describes its frames."""

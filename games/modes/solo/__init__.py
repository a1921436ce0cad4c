"""Solo play. The device scores each guess without waiting for the server, even offline."""

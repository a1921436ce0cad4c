"""Solo, which runs ahead of the server on the player's device, and offline."""

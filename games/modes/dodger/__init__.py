"""A secret that is not chosen until it must be."""

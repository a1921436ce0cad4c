"""The compiled loops. They release the GIL and are cached on disk."""

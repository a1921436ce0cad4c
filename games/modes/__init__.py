"""A folder for each mode. Each is an installed app, which registers itself in its `modes.py`."""

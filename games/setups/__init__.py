"""The presets, which are setups with a name, and how an address names any setup."""

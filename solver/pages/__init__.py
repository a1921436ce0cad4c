"""The solver on screen: `/solver/` and `/solver/think/`."""

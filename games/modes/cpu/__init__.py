"""A duel against the CPU."""

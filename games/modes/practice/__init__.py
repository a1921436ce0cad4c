"""Positions in which to find the best guess."""

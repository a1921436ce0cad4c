"""Rates, sizes and socket caps."""

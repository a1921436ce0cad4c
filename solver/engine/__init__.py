"""Rules, scoring and search. Nothing here knows about Django."""

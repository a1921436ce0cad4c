"""The pages at which a match is created, joined and reviewed."""

"""A duel between two people who pass one device."""

"""The kinds of game: those that have a name, and how an address names any other."""

"""How apps that build on `games` take part in what happens to a player."""

from django.dispatch import Signal

# Someone signed in or out. Arguments: `browser`, and `account`, the player or None.
browser_changed_hands = Signal()

# Statistics are about to be read, so overdue results should be written. Argument: `player`.
results_wanted = Signal()

# Receivers return a dict for the player's download. Argument: `player`.
data_wanted = Signal()

"""A key is one integer that ranks a guess. The lowest key is the best.

From the highest bits down, a key holds the guess's cost, a bit that is set if the guess cannot win,
and the guess read as a decimal number.
"""

CANNOT_WIN = 1 << 20
COST_SHIFT = 21
NO_KEY = (1 << 63) - 1

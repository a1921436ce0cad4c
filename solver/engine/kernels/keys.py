"""One integer, its key, ranks a guess: by cost, then whether it cannot win, then by value."""

CANNOT_WIN = 1 << 20
COST_SHIFT = 21
NO_KEY = (1 << 63) - 1

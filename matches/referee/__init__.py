"""A match under its lock: who sits in it, what each seat may see, and when its link ends."""

from matches.referee.referee import Referee

__all__ = ["Referee"]

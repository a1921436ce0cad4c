"""Runs a match under its row lock: who sits in it, what each seat may see, and when it ends."""

from matches.referee.referee import Referee

__all__ = ["Referee"]

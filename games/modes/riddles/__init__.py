"""Riddles: games whose clues are given, on the board and on paper."""

"""The rest of the family: other sizes, other replies, word lists and long puzzles."""

"""The solver for unusual rules: other sizes, other kinds of reply, word lists, long puzzles."""

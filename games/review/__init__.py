"""The review of a finished game: its skill, its chart and its pages."""

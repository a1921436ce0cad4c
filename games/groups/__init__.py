"""People who play together: their names, how they join, and the pages of a lasting group."""

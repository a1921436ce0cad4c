"""People who play together: their names, their way in, and the page of a group that lasts."""

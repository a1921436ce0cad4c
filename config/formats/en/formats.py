FIRST_DAY_OF_WEEK = 1  # Monday, like a group's week.

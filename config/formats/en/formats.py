FIRST_DAY_OF_WEEK = 1  # Monday, since the site's English is British.

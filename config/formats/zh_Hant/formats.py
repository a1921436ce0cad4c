FIRST_DAY_OF_WEEK = 0  # Sunday, as in Taiwan and Hong Kong.
THOUSAND_SEPARATOR = ","
NUMBER_GROUPING = 3

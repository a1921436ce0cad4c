"""The dailies of a lasting group: each day's table, and the standings of a week or a month."""

"""Web Push. A change stores a notice in the database, and a background thread sends it."""

"""Serving the site: Daphne, the request handler, limits, health, scheduled jobs and backups."""

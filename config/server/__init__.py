"""Serving the site: Daphne, the handler, health, proxies and static files."""

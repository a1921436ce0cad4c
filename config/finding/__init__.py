"""How search engines find the site."""

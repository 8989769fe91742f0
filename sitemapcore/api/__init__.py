"""The Python interface, with a function for each command. `sitemapcore` exports the names."""

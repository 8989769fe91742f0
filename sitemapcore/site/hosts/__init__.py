"""What each host in `sitemapcore/hosts.py` answers to an address, by its habits and its rules."""

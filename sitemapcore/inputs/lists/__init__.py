"""Reads the addresses in lists and tables, such as an export from Search Console."""

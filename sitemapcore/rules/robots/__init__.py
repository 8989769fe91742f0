"""Rules about robots.txt: its own lines, and the listed addresses that it blocks."""

"""Rules that compare entries, files and robots.txt. They look again only at what changed."""

"""The texts of every message and article, in three languages, and their reader."""

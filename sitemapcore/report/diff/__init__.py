"""A comparison of two releases, in words and for programs."""

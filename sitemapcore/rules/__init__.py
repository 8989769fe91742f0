"""The rules, by what they look at: one value, one entry's structure, or all the entries."""

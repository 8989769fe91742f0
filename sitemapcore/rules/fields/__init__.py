"""Rules about one value. They run once for each distinct value that is not plainly fine."""

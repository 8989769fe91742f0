"""What can be done to a checked file: fix it, indent it, split it."""

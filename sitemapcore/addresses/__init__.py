"""The listed pages as a whole: as plain records, with their states, and as a table."""

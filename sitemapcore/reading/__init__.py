"""From bytes to entries with spans. Reports the faults of encoding and of XML."""

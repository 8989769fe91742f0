"""Rules about elements and attributes. They see no text, so they run once for each shape."""

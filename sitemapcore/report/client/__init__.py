"""The report for a client, in HTML or Markdown."""

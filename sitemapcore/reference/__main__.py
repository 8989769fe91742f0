"""Prints the text of docs/rules.md."""

import sys

from sitemapcore.reference.markdown import as_markdown

sys.stdout.buffer.write(f"{as_markdown()}\n".encode())

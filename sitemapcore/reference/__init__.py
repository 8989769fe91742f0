"""The rule reference, for the page, the terminal and docs/rules.md."""

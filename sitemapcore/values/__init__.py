"""The syntax of addresses, dates and language codes, shared by the rules."""

"""Runs the rules over a text, block by block, and again over the blocks that an edit touches.

In the order of a check: `document` keeps the text in blocks. `parser` finds each block's
values, with the `automaton` or with the reader, and `column_check` checks them. `fileset` runs the
rules that compare values. The `ledger` counts all faults, and `placing` finds where one stands.
"""

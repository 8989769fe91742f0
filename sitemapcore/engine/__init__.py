"""Runs the rules over a text, block by block, and again over the blocks that an edit touches."""

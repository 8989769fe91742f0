"""Findings in words: for people, for programs and for spreadsheets."""

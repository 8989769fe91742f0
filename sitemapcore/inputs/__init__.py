"""Turns what the user gives into open files: folders, archives, recordings and lists."""

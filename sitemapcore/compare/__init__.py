"""Compares two releases, and follows the old addresses of a relaunch."""

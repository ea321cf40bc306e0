"""Finds pending work in our own rows, and does it."""

"""Turns plain instructions into previewed, approved actions."""

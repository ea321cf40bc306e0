"""Turns what arrives into stored messages."""

"""Sends that the back office makes, to one person or to many."""

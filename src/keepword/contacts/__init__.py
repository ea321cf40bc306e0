"""The people with whom a business talks."""

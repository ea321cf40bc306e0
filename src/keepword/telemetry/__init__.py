"""Traces and logs. Neither may hold a secret or anybody's words."""

"""The businesses of an install, and their setup."""

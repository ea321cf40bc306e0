"""One person's data, exported or erased, and the expiry of old conversations."""

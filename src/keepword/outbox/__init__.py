"""Every send: queued with the change that caused it, checked when its turn comes, and made at most once."""

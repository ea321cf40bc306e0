"""Who may sign in, and what proves it."""

"""Looking after an install: backups, figures, and finding what is wrong."""

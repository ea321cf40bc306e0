"""The diary: who is free when, and appointments that the database itself keeps from overlapping."""

"""The list as the owner gets it on their phone, and their answers to it."""

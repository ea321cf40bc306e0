def counted(number: int, noun: str = "contact") -> str:
    """In English, for the terminal and the back office."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"

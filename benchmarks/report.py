"""Prints a benchmark's figures against their targets."""

import sys


def report(*results: tuple[str, bool]) -> None:
    """Ends the process, with a failure if a target was missed."""
    for line, met in results:
        print("met   " if met else "MISSED", line)
    sys.exit(not all(met for _, met in results))

class KeepwordError(Exception):
    """A refusal. Its message is one plain sentence that the user can act on."""

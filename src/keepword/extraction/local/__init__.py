"""The engine that needs no key: trained classifiers and the state of the thread."""

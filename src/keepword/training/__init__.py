"""Fits the local engine's weights from `corpus/`."""

"""Measures the product against labelled sets."""

"""WATI, a reseller of the official API with an inbox of its own."""

"""Reads chats into commitments: an engine proposes changes, and the ledger decides."""

"""What a business knows: its documents, cut into passages, and the search over them."""

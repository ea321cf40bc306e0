"""Green API, which links the owner's personal number as WhatsApp Web does."""

"""The WhatsApp Cloud API, from Meta directly or through 360dialog."""

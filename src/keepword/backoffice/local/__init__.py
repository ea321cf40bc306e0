"""The engine that needs no model. It acts only on an instruction of which it can account for every word."""

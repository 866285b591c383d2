"""The higher HQ events of both sides (3.1, 3.4.1)."""

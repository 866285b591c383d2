"""The game as the browser shows it."""

"""A mission in words and coloured text, for the terminal."""

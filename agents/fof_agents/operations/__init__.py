"""What the scripts of the hex games have in common. Nothing here knows a game."""

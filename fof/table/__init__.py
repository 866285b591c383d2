"""Internal. A game in progress for a person: who sits where, typed orders, undo, hints and saves."""

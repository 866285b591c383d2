"""The enemy (chapter 8), and both sides' capture and retreat (3.5)."""

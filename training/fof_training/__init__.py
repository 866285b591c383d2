"""Internal. Training and measuring agents."""

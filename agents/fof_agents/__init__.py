"""Internal. Agents: baselines, each game's script, and the trained networks."""

"""Internal. Hex geometry for any game: grids, sets of hexes and hexsides, floods and movement ranges."""

"""Internal. The board in the browser: a second shell on `fof.table`. It holds no rule and names no game."""

"""Reading the files that define a scenario. A game's loader sees them through `fof.core.sources`."""

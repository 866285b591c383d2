"""Internal. Scenarios, maps, counters, tables and training settings: data only."""

"""Internal. The kernel: what every game shares."""

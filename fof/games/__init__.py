"""Internal. The games. Each package here exposes a `RULESET`, and none imports another."""

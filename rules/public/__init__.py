"""All that `bridge` may import of the rules. It is in parts, so that a launch loads only what it needs."""

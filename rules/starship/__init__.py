"""Starship combat: the segment clock, range and facing, damage and the six stations."""

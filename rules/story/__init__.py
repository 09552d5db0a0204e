"""Paths, and the conditions and objectives that are written in them."""

"""Saved games: one SQLite file each, which several windows may have open."""

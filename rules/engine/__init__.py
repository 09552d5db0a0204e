"""Runs commands against the clock, and keeps the steps of a game."""

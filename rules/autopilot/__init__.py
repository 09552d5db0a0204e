"""Plays any character from their own side's view."""

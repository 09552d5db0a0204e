"""Draws the squares of a deck, and knows nothing of a game in play."""

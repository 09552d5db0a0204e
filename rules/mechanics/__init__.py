"""Pure functions of the state: ratings, checks, what a hit does, sight lines and routes."""

"""Away-team combat: decks, Drama Die tests, wounds, autofire, concentrated fire and zero-G."""

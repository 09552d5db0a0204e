"""Words, dice, odds, orders, events and questions. Nothing here knows of a game."""

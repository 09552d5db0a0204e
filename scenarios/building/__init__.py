"""From the tables of a file to a game that has not begun."""

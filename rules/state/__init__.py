"""All that a save holds, as plain data whose parts refer to each other by id."""

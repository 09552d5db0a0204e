"""What both halves of the game are made of: dice, questions, events and the action type."""

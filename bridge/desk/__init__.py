"""The game as the screens hold it, and the panels and prompts that every tab shares."""

"""What a character can do on a deck."""

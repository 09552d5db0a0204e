"""The commands of the GM and of the table. None of them uses a turn."""

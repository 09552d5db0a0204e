"""What a file may hold, and reading and changing its text."""

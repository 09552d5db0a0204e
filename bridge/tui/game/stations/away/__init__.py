"""The Away tab."""

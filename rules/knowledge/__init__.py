"""Who sees what, and each side's view."""

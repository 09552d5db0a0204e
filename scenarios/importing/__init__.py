"""Library entries from what a group already has: maps as text, Universal VTT maps and spreadsheets."""

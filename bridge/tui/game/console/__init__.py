"""The GM's console: the whole fight, a sheet for whatever is picked, and every ruling in words."""

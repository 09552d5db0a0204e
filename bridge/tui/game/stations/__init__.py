"""One tab a station, each with its own instrument."""

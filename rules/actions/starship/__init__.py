"""One module a bridge station."""

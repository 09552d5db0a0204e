"""The rules engine: commands in, events out. It knows no terminal and no file."""

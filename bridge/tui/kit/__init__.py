"""What every screen is made of: a canvas, keys, menus and a line to type."""

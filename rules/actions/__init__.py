"""Every action and command, and the menus and help that follow from their definitions."""

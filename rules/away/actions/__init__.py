"""What a character on a deck can do. Importing a module registers its actions."""

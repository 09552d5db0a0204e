"""One module a bridge station. Importing a module registers its actions."""

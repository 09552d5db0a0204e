"""What the screens are drawn with. Text goes straight into cells, so no name is ever read as markup."""

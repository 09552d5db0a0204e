"""The editor: forms for a group's own ships, crews, decks, encounters and house rules."""

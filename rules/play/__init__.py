"""What a rule has in hand as it runs, and the changes that several rules make."""

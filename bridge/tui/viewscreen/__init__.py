"""The viewscreen: pictures of a fight, drawn from plain data that holds only what the table may know."""

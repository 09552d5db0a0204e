"""A step that has been saved, played out from the events that the table saw."""

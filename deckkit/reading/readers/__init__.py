"""A grid in; the questions in it out. `table` is the way in."""

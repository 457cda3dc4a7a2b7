"""Multiple choice, in a table or a list: the options, and which of them is right."""

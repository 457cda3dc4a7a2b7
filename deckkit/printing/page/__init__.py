"""Paper, where things go on it, and the pen that draws there."""

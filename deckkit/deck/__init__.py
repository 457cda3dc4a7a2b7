"""What a deck is: its models, its settings and its findings."""

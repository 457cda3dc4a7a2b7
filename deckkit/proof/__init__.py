"""The proof page: what it says, how it is drawn, and keeping it up to date."""

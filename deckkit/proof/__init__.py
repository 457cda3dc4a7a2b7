"""The proof page, its charts, and the server that keeps it up to date."""

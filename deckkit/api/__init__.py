"""A function for each command. Each returns data, and never talks to the terminal."""

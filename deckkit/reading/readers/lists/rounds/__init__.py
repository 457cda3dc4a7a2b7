"""Lists whose numbers start again: rounds, and the keys that answer them."""

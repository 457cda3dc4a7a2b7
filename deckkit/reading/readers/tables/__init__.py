"""A grid in; the layouts that it might have, out."""

"""Changing a deck folder."""

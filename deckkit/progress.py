"""How long work reports on itself."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Told how many steps are done, and how many there are."""

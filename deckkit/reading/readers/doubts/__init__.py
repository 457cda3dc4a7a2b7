"""Findings on a reading that was chosen: what may not be what its writer meant."""

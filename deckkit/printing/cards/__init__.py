"""The cards: their layout, their faces, and the sheets that they print on."""

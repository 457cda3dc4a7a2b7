"""Files in, a Deck out.

file -> grids of text (`formats`) -> questions (`readers`) -> cards (`assembling`, `dealing`)
"""

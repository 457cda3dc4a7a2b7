"""A source in; the layouts that it might have, out. Readers propose, and never judge.

`tables` proposes for a grid, and `lists` for lines. `entries` turns any layout into questions.
"""

"""A source in; the layouts that it might have, out. Readers propose, and never judge.

`tables` proposes for a grid, and `lists` for lines; both use `options`. `entries` turns any layout
into questions, and `doubts` says which of those to look at again.
"""

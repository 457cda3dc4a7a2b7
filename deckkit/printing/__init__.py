"""A deck in, PDFs and pictures out: measured first, drawn afterwards.

Lengths are in millimetres with y upwards, and type sizes are in points.
"""

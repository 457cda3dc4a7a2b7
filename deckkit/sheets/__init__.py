"""Files in, questions out; and questions back into sheets.

file -> grids of text (`formats`) -> what each column is (`headers`, `headless`)
     -> entries (`table`) -> the deck's categories (`categories`)
"""

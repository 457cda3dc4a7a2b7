"""The rest of the kit: board, dice, pieces, box, rules, and the printer test."""

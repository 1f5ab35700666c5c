"""Duplicate matches: two seats against two, with every deal played again with the sides swapped."""

"""The rules of Hearts as immutable values, with no I/O, clock or randomness.

Three types keep secrets apart: a `Board` is what the whole table has seen, a `SeatView` adds one
seat's own cards, and a `Deal` holds all four hands.
"""

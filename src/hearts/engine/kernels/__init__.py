"""The rules on bit masks, the networks and the search, in the part of Python that compiles.

Kernels allocate nothing, and import no compiler. The rest of the engine calls only the functions
in `entry`, through `backend.run`. A set of cards is an integer with bit `card` set.
"""

"""Compiled code: the rules on bit masks, the networks and the play-outs.

Kernels allocate nothing and release the GIL. A set of cards is an integer with bit `card` set.
"""

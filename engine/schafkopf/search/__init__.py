"""Compiled search: the open-cards solver, the sampler of hidden cards, and rollouts.

Importing this package is cheap; importing most of its modules loads Numba.
"""

"""The weights by which the solver orders cards."""

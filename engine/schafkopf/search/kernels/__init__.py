"""The code that Numba compiles: a second, fast reading of card play, on bit masks."""

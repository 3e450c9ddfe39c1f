"""What a hand or a deal answers when it is asked. Importing these does not load Numba."""

"""Playing against the bots: the sitting, and the scenes that show it."""

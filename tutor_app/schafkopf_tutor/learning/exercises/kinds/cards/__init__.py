"""Questions on the cards themselves: their points and their order."""

"""Practice deals: cards and a game chosen to order."""

"""Help at a real table: what a hand can bid, what a game costs, and the score of an evening."""

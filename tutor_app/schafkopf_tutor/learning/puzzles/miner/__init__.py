"""Finding puzzles in seeded games of the rules-of-thumb player."""

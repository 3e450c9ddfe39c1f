"""Looking back on the learner's own games: reviews, personal puzzles and statistics."""

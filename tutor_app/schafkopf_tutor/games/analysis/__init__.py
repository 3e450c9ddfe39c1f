"""Looking back on one of the learner's deals, move by move."""

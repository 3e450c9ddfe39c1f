"""What a learner's answers and games add up to."""

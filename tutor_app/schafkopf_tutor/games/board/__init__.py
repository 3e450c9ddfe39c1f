"""The analysis board: a deal with open hands, and the lines that a learner tries on it."""

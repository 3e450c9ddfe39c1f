"""The house rules that a learner has chosen, or is editing."""

"""Scenarios, the daily schedule, and what a learner has solved."""

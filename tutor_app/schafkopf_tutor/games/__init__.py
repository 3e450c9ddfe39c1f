"""Deals that a learner plays, arranges, brings along or looks back on."""

"""Bringing games from elsewhere."""

"""Deals as JSON Lines: reading, replaying and writing them."""

"""The mined puzzles, and the promise that a published one stays as it is."""

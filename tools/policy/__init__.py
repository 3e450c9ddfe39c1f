"""The networks that play the rollouts."""

"""What kinds of several subjects build on."""

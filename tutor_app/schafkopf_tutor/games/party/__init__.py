"""Several people who share one game, each in a browser of his own."""

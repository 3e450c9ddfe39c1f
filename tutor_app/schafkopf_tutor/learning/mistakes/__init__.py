"""What is kept of reviewed deals, and the personal puzzles made from their mistakes."""

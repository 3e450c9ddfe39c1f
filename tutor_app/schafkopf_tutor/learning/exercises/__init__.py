"""Questions that the engine answers, shared by lessons and puzzles."""

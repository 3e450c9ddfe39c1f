"""Questions on the best move, which the coach has graded."""

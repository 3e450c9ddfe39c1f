"""The questions that the placement quizzes start from."""

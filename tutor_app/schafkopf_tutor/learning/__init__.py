"""What teaches: exercises, the course, puzzles, the exam and the reference pages."""

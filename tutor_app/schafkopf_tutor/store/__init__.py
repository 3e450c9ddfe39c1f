"""What each learner has done, kept in a database."""

"""Why the right card beats the tempting one, told from the two lines of play that follow."""

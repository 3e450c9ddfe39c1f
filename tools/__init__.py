"""What generates the data that ships with the program."""

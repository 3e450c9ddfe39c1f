"""Reading the YAML files of lessons and puzzles, and saying what is wrong with them."""

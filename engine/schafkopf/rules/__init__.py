"""The rules of every table, and the deals and matches played under them."""

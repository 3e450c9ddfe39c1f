"""The pages for a real table: `bid`, `price` and `score`."""

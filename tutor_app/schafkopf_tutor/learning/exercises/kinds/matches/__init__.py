"""Questions on a match and its score sheet."""

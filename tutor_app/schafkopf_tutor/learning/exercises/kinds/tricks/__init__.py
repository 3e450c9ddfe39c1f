"""Questions on playing to a trick."""

"""The running server: who is who, and its start."""

"""The proofs in the lessons."""

"""The proved decisions that tactics drills draw from."""

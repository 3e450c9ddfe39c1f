"""The model of how people bid."""

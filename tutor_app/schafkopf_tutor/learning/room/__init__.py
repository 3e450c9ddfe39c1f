"""A class in one room: questions on the projector and on paper, and the same cards for all."""

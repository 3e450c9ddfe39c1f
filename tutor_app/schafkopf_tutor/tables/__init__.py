"""The tables a learner can sit at: presets, his own, their options and their rule sheets."""

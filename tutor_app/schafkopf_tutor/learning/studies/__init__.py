"""Studies: a learner's own notebooks, whose cells compute through ``import schafkopf``."""

"""A table's rules as the fields of a form, as a title and as a rule sheet."""

"""The choice of a table and its rule sheet, which several pages show."""

"""English and German: the catalogues, and how statements are put into words."""

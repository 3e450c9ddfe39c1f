"""The table: one component that draws the scenes of lessons, puzzles and play."""

from schafkopf_tutor.ui.table.component import show_table

__all__ = ["show_table"]

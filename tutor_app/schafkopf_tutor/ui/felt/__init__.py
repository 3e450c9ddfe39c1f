"""The table: one component that draws the scenes of lessons, puzzles and play."""

from schafkopf_tutor.ui.felt.component import show_scene

__all__ = ["show_scene"]

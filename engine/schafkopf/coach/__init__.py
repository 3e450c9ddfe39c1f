"""Advice, bots and commentary, all from one seat's view."""

from schafkopf.coach.advice import Strength, advise

__all__ = ["Strength", "advise"]

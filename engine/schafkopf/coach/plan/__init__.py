"""What a seat is trying to do, and how a card serves that. Both need only the view, no search."""

from schafkopf.coach.plan.conflicts import aimed_at, goal_in, plan_beside, planned_leads
from schafkopf.coach.plan.plans import has_changed, plan
from schafkopf.coach.plan.purposes import hope_in, names_in, purpose

__all__ = [
    "aimed_at",
    "goal_in",
    "has_changed",
    "hope_in",
    "names_in",
    "plan",
    "plan_beside",
    "planned_leads",
    "purpose",
]

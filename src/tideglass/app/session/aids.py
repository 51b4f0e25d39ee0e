"""The kinds of help that keep a game out of the top ten, by the names that the screen shows."""

from typing import Final

from tideglass.app.session.plan import Plan

SLOWED: Final = "Slowed"
LEARNING: Final = "Learn mode"
OWN_BRAINS: Final = "Your hunters"
BOT: Final = "Bot"
GENTLE_AIDS: Final = (SLOWED, LEARNING)
"""With these alone, clearing a shore still opens the next."""


def aids_in(plan: Plan, reached: int) -> list[str]:
    """Return those that a game has from its start. The screen shows the last."""
    aids = {
        "Late start": plan.level > reached,
        "Not ranked": plan.shore is not None,
        "Practice": plan.practice,
        "Versus": plan.party == "versus",
        LEARNING: plan.learn,
    }
    return [aid for aid, applies in aids.items() if applies]

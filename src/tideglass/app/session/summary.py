"""What a session is, apart from its replays, and how a saved game holds that."""

import re
from typing import Any, NamedTuple

from tideglass.app.profile.records import is_id
from tideglass.app.profile.unfinished import Unfinished
from tideglass.app.session.aids import OWN_BRAINS
from tideglass.app.session.plan import PARTIES, Plan
from tideglass.errors import TideglassError
from tideglass.replay.timeline import Setup


class Summary(NamedTuple):
    plan: Plan
    player: int
    aids: list[str]

    def details(self) -> dict[str, Any]:
        plan = self.plan
        return {
            "player": self.player,
            "aids": self.aids,
            "plan": [plan.party, plan.day, plan.practice, plan.invincible, plan.learn],
            "race": plan.race is True,
            "timed": plan.timed,
        }


def summary_of(saved: Unfinished, setup: Setup) -> Summary:
    details = saved.details
    match details:
        case {
            "player": int(player),
            "aids": list(aids),
            "plan": [str(party), str(day), bool(practice), bool(invincible), bool(learn)],
        } if party in PARTIES and 0 <= player < len(saved.ids) and all(map(is_id, saved.ids)):
            plan = Plan(
                setup.mode,
                setup.level,
                setup.shore,
                party,
                day if re.fullmatch(r"\d{4}-\d\d-\d\d", day) else "",
                practice,
                invincible,
                learn,
                brains=saved.slot == "workshop" and OWN_BRAINS in aids,
                race=details.get("race") is True,
                timed=details.get("timed") is True,
            )
            return Summary(plan, player, list(map(str, aids)))
    raise TideglassError("the saved game is damaged")

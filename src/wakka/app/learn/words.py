"""The same thoughts in plain sentences."""

from wakka.app.learn.insight import Junction, Thought
from wakka.app.learn.source import Source
from wakka.engine import codes
from wakka.engine.actors import Ghost
from wakka.engine.aim import uses_brain
from wakka.engine.state import NEVER, State


def mode_sentence(state: State) -> str:
    fps = state.rules.fps
    if state.fright:
        return f"Frightened for {int(state.fright) / state.rules.ticks_per_frame / fps:.1f} s more."
    if state.forced_mode:
        return f"Held in {codes.MODE_NAMES[state.forced_mode]} by you."
    now = codes.MODE_NAMES[state.mode].title()
    if not state.rules.hunting.aims:
        return "These ghosts have no modes and no targets."
    if state.next_switch == NEVER:
        return f"{now}, for good." if state.switches else "Always chase: this game has no scatter."
    coming = codes.MODE_NAMES[codes.SCATTER + codes.CHASE - state.mode]
    return f"{now}; {coming} in {int(state.next_switch - state.mode_clock) / fps:.1f} s."


def elroy_sentence(state: State) -> str:
    if state.elroy:
        level = state.stage.level
        gain = 100 * level.elroy[state.elroy - 1][1] / level.ghost - 100
        return f"Cruise Elroy: {gain:.0f}% faster, {state.food_left} dots left."
    if state.next_elroy_at < 0:
        return ""
    if state.food_left <= state.next_elroy_at:
        return "Cruise Elroy waits for the house to empty."
    return f"Cruise Elroy in {state.food_left - state.next_elroy_at} more dots."


def reason(state: State, ghost: Ghost, thought: Thought, source: Source | None) -> str:
    rules = state.rules
    if thought.mode == codes.EYES:
        return "Eaten, so it hurries home to revive."
    if ghost.place == codes.WAITING:
        return f"Waits: {rules.release.describe(state, ghost)}."
    if ghost.place == codes.LEAVING:
        return "Is on its way out of the house."
    if thought.mode == codes.FRIGHTENED:
        if rules.fleeing.aims:
            return "Aims at a random tile away from Pac-Man."
        return f"Has no target: it {rules.fleeing.summary}."
    if not rules.hunting.aims:
        return f"It {rules.hunting.summary}."
    if not uses_brain(state, ghost, thought.mode):
        return "Makes for its own corner."
    if thought.mode == codes.SCATTER:
        return "As Cruise Elroy, he chases even now."
    return (source and source.summary) or "Follows a brain of your own."


def junction_sentence(junction: Junction) -> str:
    x, y = junction.tile
    exits = ", ".join(
        way.name.lower() + ("" if distance is None else f" {distance:.1f}")
        for way, distance in junction.exits.items()
    )
    outcome = "won" if junction.choice in junction.exits else "is a wall"
    return f"At ({x},{y}): {exits or 'no exit'}; {junction.choice.name.lower()} {outcome}."

"""Where walkers can get to, worked out from a shore's public interface alone."""

GROUNDS = {
    "eel": ("channel", "flat"),
    "cuttlefish": ("channel", "flat"),
    "mink": ("sand", "flat", "channel"),
}


def reach(shore, start, grounds):
    tiles, seen = [start], {start}
    for tile in tiles:
        for beside in shore.neighbours(tile).values():
            if beside not in seen and shore.ground(beside) in grounds:
                seen.add(beside)
                tiles.append(beside)
    return seen


def finds_in_reach(shore, kind, lair):
    """At the tide that suits it best."""
    return reach(shore, lair, GROUNDS.get(kind, ("sand", "flat"))) & {*shore.glass, *shore.pearls}

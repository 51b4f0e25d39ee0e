"""Where walkers can get to, worked out from a shore's public interface alone."""

GROUNDS = {
    "eel": ("channel", "flat"),
    "cuttlefish": ("channel", "flat"),
    "mink": ("sand", "flat", "channel"),
    "octopus": ("sand", "flat", "channel", "crevice"),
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


def open_tiles(shore):
    tiles = [(x, y) for y in range(shore.height) for x in range(shore.width)]
    return [tile for tile in tiles if shore.is_open(tile)]


def corridor_share(shore):
    """Of the tiles that are not crevices, the share with no more than two ways out."""
    tiles = [tile for tile in open_tiles(shore) if shore.ground(tile) != "crevice"]
    return sum(len(shore.neighbours(tile)) <= 2 for tile in tiles) / len(tiles)

"""Memory: a heron that walks a beat."""

post = 0


def heron(sight):
    """Visits each piece of glass on the sand in turn, and strikes at what it sees."""
    global post
    if sight.in_line(7):
        return sight.crab.tile
    posts = [tile for tile in sight.shore.glass if sight.shore.ground(tile) == "sand"]
    # At its goal it has arrived, or has come as near as it can.
    last = sight.me.decision
    if last and last.goal == sight.me.tile:
        post += 1
    return posts[post % len(posts)] if posts else sight.lair

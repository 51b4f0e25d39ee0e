"""Teamwork: one function for three kinds of hunter."""


def gull(sight):
    """Whoever is nearest chases Tuck, and the rest cut off his way home."""
    tuck = sight.crab.tile

    def steps(hunter):
        distance = sight.shore.distance(hunter.tile, tuck)
        return float("inf") if distance is None else distance

    able = [hunter for hunter in sight.hunters if hunter.mode not in ("asleep", "stranded")]
    if min(able, key=steps).number == sight.me.number or sight.within(2):
        return tuck
    return sight.way_home(5)


heron = mink = gull

"""Reading the game: hunters that care how much Tuck has to lose."""


def gull(sight):
    """Ignores an empty shell, and waits at the burrow for a full one."""
    if sight.crab.load < 4:
        return sight.lair
    return sight.crab.tile if sight.within(3) else sight.shore.burrow


def eel(sight):
    """Guards a pearl at low tide, and hunts when the flats are wet."""
    pearls = [tile for tile in sight.shore.pearls if tile in sight.finds]
    if pearls and sight.tide in ("low", "rising"):
        return pearls[0]
    return sight.crab.tile

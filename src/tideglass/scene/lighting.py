"""The colours of the shore at each time of day."""

from typing import Final, NamedTuple

from tideglass.art.colours import CHANNEL, FLAT, ROCK, SAND, SHALLOWS


class Light(NamedTuple):
    sand: int
    flat: int
    shallows: int
    channel: int
    deep: int
    foam: int
    turf: int
    rock: int
    sun: int
    """What highlights tend towards."""
    shade: int
    """What shadows tend towards."""
    sky: int
    """What a film of water mirrors."""
    slant: tuple[float, float]
    """Where a boulder's shadow falls."""

    def grounds(self, high: bool) -> dict[str, int]:
        flats = self.shallows if high else self.flat
        return {"rock": self.rock, "sand": self.sand, "flat": flats, "channel": self.channel}


# fmt: off
DAWN: Final = Light(
    sand=0xFAE8CC, flat=0xE3C59F, shallows=0x6BBFC2, channel=0x3E97B0, deep=0x285C88, foam=0xFFFAF4,
    turf=0x92B67C, rock=0x72768C, sun=0xFFF1E4, shade=0x3A3560, sky=0xA8EAFF, slant=(4, 3.5),
)
NOON: Final = Light(
    sand=SAND, flat=FLAT, shallows=SHALLOWS, channel=CHANNEL, deep=0x1B6484, foam=0xFFFFFF,
    turf=0x8AB56C, rock=ROCK, sun=0xFFFDF0, shade=0x22384C, sky=0xA8EEFF, slant=(2, 3.5),
)
EVENING: Final = Light(
    sand=0xFAD7A4, flat=0xE0AC80, shallows=0x5FADAE, channel=0x3C7F9C, deep=0x35457C, foam=0xFFF0DA,
    turf=0x9FAB62, rock=0x7C6878, sun=0xFFE2B0, shade=0x48284E, sky=0x9CE6FF, slant=(-5, 3.5),
)
MOON: Final = Light(
    sand=0xE2DECF, flat=0xBDB19E, shallows=0x3F7FA6, channel=0x265688, deep=0x12224A, foam=0xE2F8FF,
    turf=0x38606A, rock=0x444C6E, sun=0xE4ECFF, shade=0x141A3A, sky=0x86CCEA, slant=(-2.5, 3.5),
)
MIST: Final = Light(
    sand=0xEFEBD6, flat=0xD6CDA6, shallows=0x6CC6B4, channel=0x38A69E, deep=0x14595F, foam=0xF6FFFB,
    turf=0x7FAE8A, rock=0x4A5F68, sun=0xF4FFF4, shade=0x1C3A3E, sky=0xB4F5E6, slant=(1.5, 3),
)
AFTERGLOW: Final = Light(
    sand=0xF8DDD0, flat=0xE0BBA4, shallows=0x68BEBE, channel=0x419CB0, deep=0x1F4A6E, foam=0xFFF2F0,
    turf=0x7F9A78, rock=0x5C4A62, sun=0xFFDCCB, shade=0x35203F, sky=0xA6EEF2, slant=(-4, 3.5),
)
# fmt: on

LIGHTS: Final = (DAWN, NOON, EVENING, MOON)
LEVELS_TO_A_LIGHT: Final = 3
POOL_LIGHTS: Final = (MIST, AFTERGLOW)
POOLS_TO_A_LIGHT: Final = 4


def light_of(level: int, has_crevices: bool = False) -> Light:
    """Any shore with a crevice is lit as the rock pools are."""
    if has_crevices:
        return POOL_LIGHTS[(level - 1) // POOLS_TO_A_LIGHT % len(POOL_LIGHTS)]
    return LIGHTS[(level - 1) // LEVELS_TO_A_LIGHT % len(LIGHTS)]

"""The pieces, in 6/8 and written as `notation.py` explains.

Every key here holds D, E, F#, A and B, so the chimes of a load agree with them all.
"""

from typing import Final

from tideglass.sound.notation import Piece


def _song(step_seconds: float, air: str, asks: str, answers: str, middle: str) -> Piece:
    """Thirty-two bars: an air left open, the air closed, a middle eight, and the air again."""
    return Piece(step_seconds, (air, asks, air, answers, middle, air, answers))


# Tuck's theme drops by a sixth and climbs back, like a wave drawing off and coming in.
_THEME: Final = """
    D: F#5 - A4 D5 - E5 | D: F#5 - A5 F#5 - - | G: G5 - B4 D5 - E5 | A: G5 - F#5 E5 - -
    D: F#5 - A4 D5 - E5 | Bm: F#5 - A5 B5 - A5"""
_THEME_CLOSE: Final = "Em,A: G5 F#5 E5 A4 - C#5 | D: D5 - - - - -"
_THEME_MIDDLE: Final = """
    Bm: B4 - D5 F#5 - - | F#m: C#5 - E5 A5 - - | G: B5 - A5 G5 - D5 | D: F#5 - - A4 - -
    Em: G4 - B4 E5 - - | D/F#: A4 - D5 F#5 - - | G,E/G#: B5 - G5 E5 - D5 | A: C#5 - E5 A5 - G5"""
_FAREWELL: Final = """
    Em,A: G5 F#5 E5 A4 - C#5 | Bm: D5 - - - - F#5 | G: G5 - B4 D5 - E5 | Gm: G5 - Bb4 D5 - E5
    D/A: F#5 - - A5 - - | Bm: B5 - A5 F#5 - D5 | Em: G5 F#5 E5 B4 - D5
    A: E5 - - A4 - C#5 | G/D: D5 - - B4 - G4 | D: D5 - - - - -"""

PIECES: Final = {
    "title": _song(
        0.19,
        air=_THEME,
        asks="Em: G5 F#5 E5 B4 - D5 | A: E5 - - - - -",
        answers=_THEME_CLOSE,
        middle=_THEME_MIDDLE,
    ),
    # G major, with a skip in its step.
    "dawn": _song(
        0.195,
        air="""
        G: D5 B4 - G4 - B4 | Em: E5 B4 - G4 - B4 | C: C5 D5 E5 G5 - E5 | D: D5 - - A4 - -
        G: D5 B4 - G4 - B4 | Em: E5 B4 - G5 - F#5""",
        asks="Am: E5 - C5 A4 B4 C5 | D: D5 - - - - -",
        answers="Am,D: E5 - C5 A4 - F#4 | G: G4 - - - - -",
        middle="""
        C: E5 G5 - E5 - C5 | G/B: D5 G5 - D5 - B4 | Am: C5 B4 A4 E5 - C5 | Em: B4 - - - - D5
        C: E5 G5 - E5 - C5 | G/B: D5 G5 - B5 - G5 | A: A5 - E5 C#5 D5 E5 | D: F#5 - - A5 - F#5""",
    ),
    # A jig in A mixolydian.
    "noon": _song(
        0.165,
        air="""
        A: E5 C#5 A4 E5 - F#5 | G: G5 - D5 B4 - D5 | D: F#5 D5 A4 F#5 - G5 | A: A5 - E5 E5 - .
        A: E5 C#5 A4 E5 - F#5 | G: G5 - A5 B5 - G5""",
        asks="D: F#5 G5 A5 F#5 - D5 | Em: E5 - - B4 - D5",
        answers="D,G: A5 F#5 D5 B4 - G4 | A: A4 - - A4 - .",
        middle="""
        D: A5 - - F#5 G5 A5 | G: B5 - - G5 - - | D: A5 - F#5 D5 E5 F#5 | A: E5 - - C#5 - -
        Bm: F#5 - - D5 E5 F#5 | G: G5 - - D5 - B4 | Em: G4 B4 E5 G5 F#5 E5 | G: D5 - B4 G4 B4 D5""",
    ),
    # A rowing song in E dorian.
    "evening": _song(
        0.185,
        air="""
        Em: B4 - E5 E5 F#5 G5 | D: F#5 - D5 A4 - - | G: B4 - D5 D5 E5 G5 | A: E5 - C#5 A4 - -
        Em: B4 - E5 E5 F#5 G5 | D: A5 - F#5 D5 - A5""",
        asks="G,A: B5 - G5 A5 - E5 | Bm: F#5 - - - - -",
        answers="G,Bm: G5 F#5 E5 F#5 - D5 | Em: E5 - - - - -",
        middle="""
        G: B5 - - B5 A5 G5 | D: A5 - - F#5 - D5 | Em: G5 - - G5 F#5 E5 | Bm: F#5 - - D5 - B4
        G: D5 - G5 B4 - D5 | A: C#5 - E5 A5 - G5 | D: F#5 E5 D5 A4 - D5 | Bm: B4 - - F#4 - A4""",
    ),
    # B minor. Home is near, so the middle remembers Tuck's theme.
    "moonlight": _song(
        0.205,
        air="""
        Bm: F#5 - - - E5 D5 | G: B4 - - D5 - G5 | D: F#5 - - - E5 D5 | A: C#5 - - A4 - -
        Bm: F#5 - - - E5 D5 | G: B4 - D5 G5 - B5""",
        asks="Em: G5 - F#5 E5 - D5 | F#m: C#5 - - - - -",
        answers="Em,F#m: G5 - E5 C#5 - A4 | Bm: B4 - - - - -",
        middle="""
        D: F#5 - A4 D5 - E5 | F#m: F#5 - A5 F#5 - - | G: G5 - B4 D5 - E5 | Em: G5 - B5 G5 - -
        D/F#: A5 - - F#5 - D5 | G: B5 - - G5 - D5 | Em: E5 F#5 G5 B4 - D5
        F#m: C#5 - - A4 C#5 E5""",
    ),
    # E minor, in drips: a few notes, and a listen round the corner.
    "mist": _song(
        0.18,
        air="""
        Em: E5 . B4 . G5 F#5 | Em: E5 . B4 . . G4 | C: C5 . G4 . E5 D5 | Bm: B4 - - . F#4 A4
        Em: G4 . B4 . E5 G5 | D: F#5 . A5 . D5 F#5""",
        asks="C: E5 . G5 E5 . C5 | Bm: B4 - - . . .",
        answers="Am,Bm: C5 . A4 B4 . D5 | Em: E5 - - . . .",
        middle="""
        G: B5 . G5 D5 - - | D: A5 . F#5 D5 - - | C: G5 . E5 C5 D5 E5 | G: D5 - - . B4 .
        Am: A4 . C5 E5 . A5 | Em: G5 . E5 B4 . G4 | C: E5 G5 E5 C5 . E5 | Bm: F#5 - - D5 . B4""",
    ),
    # D lydian, winding like a gully: each phrase turns back where the last one went on.
    "afterglow": _song(
        0.17,
        air="""
        D: A4 D5 E5 F#5 - E5 | E: G#5 - E5 B4 - E5 | F#m: F#5 E5 C#5 A4 - C#5 | E: B4 - - G#4 - .
        D: A4 D5 E5 F#5 - A5 | E: B5 - G#5 E5 F#5 G#5""",
        asks="Bm: F#5 - D5 B4 D5 F#5 | A: E5 - - C#5 - .",
        answers="Bm,E: F#5 D5 B4 G#4 B4 E5 | D: D5 - - - - .",
        middle="""
        F#m: A5 - - F#5 C#5 F#5 | E: G#5 - - E5 B4 E5 | D: F#5 - - D5 A4 D5 | A: C#5 D5 E5 A4 - -
        Bm: B4 D5 F#5 B5 - A5 | F#m: A5 F#5 C#5 F#5 - - | E: E5 G#5 B5 G#5 - E5
        A: E5 - C#5 A4 - .""",
    ),
    # On tiptoe.
    "interlude": Piece(
        0.165,
        (
            "D: D5 . A4 D5 . A4 | D/F#: D5 E5 F#5 A5 . . | G: B4 . G4 B4 . G4",
            "Gm: Bb4 C5 D5 G5 . . | D/A: F#5 . D5 A4 . F#5 | E: G#5 . E5 B4 . D5",
            "A: C#5 E5 A5 G5 . C#5 | D: D5 . A4 D4 . .",
        ),
    ),
    "ending": Piece(0.225, (_THEME, _THEME_CLOSE, _THEME_MIDDLE, _THEME, _FAREWELL)),
}
ALONG_THE_COAST: Final = ("dawn", "noon", "evening", "moonlight")
IN_THE_POOLS: Final = ("mist", "afterglow")

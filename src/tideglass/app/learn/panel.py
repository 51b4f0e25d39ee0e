"""Learn mode's words: as a column for the canvas, and as prose for the page."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from tideglass.app.host import Prose
from tideglass.app.learn import overlay_marks
from tideglass.app.learn.brain_trace import Mind
from tideglass.app.learn.mode_diagram import WHEN, add_ladder, add_strip, ladder_width
from tideglass.app.learn.reasons import Reason
from tideglass.app.learn.text_column import Column
from tideglass.app.widgets import LINE_SPACING
from tideglass.art.animals import animal
from tideglass.art.colours import HUNTER_COLOURS, INK, MUTED
from tideglass.art.picture import blend
from tideglass.grid import Direction

KEY: Final = "It can reach the pale tiles at this tide. Numbers are steps to its goal."
INVITATION: Final = "Choose Hunter to follow one closely."
NOBODY: Final = "There are no hunters on this shore."
REASON_LINES: Final = 9
ROOMY: Final = 36
"""A panel with this many lines has room for the whole ladder of modes."""


class Case(NamedTuple):
    """All that there is to say of one hunter."""

    number: int
    kind: str
    mode: str
    mind: Mind
    reason: Reason

    @property
    def title(self) -> str:
        return f"{self.kind.capitalize()}: {self.mode}"

    @property
    def sentences(self) -> str:
        reason = self.reason
        return " ".join(filter(None, (reason.target, reason.goal, reason.way, reason.now)))

    @property
    def caption(self) -> str:
        """What stands over its source."""
        origin, source, file, _ = self.mind
        if origin == "recorded":
            return f"A replay holds no code, so {file} is not running."
        whose = f"Its brain, in {file}," if file else "Its brain"
        if self.reason.idle:
            return f"{whose} is not running {self.reason.idle}."
        return f"{whose} is running." + ("" if source else " Its source is in another file.")


def one_in_prose(case: Case) -> Prose:
    source, line = case.mind.source, case.reason.line
    paragraphs = (
        ("heading", case.title),
        ("note", f"Why this mode: {WHEN[case.mode]}."),
        ("text", case.sentences),
        ("note", case.caption),
        ("code", source),
        ("note", "" if line is None else f"It ended at: {source.splitlines()[line].strip()}"),
        ("note", KEY),
    )
    return tuple(paragraph for paragraph in paragraphs if paragraph[1])


def all_in_prose(cases: Sequence[Case], footnote: str) -> Prose:
    each = [part for case in cases for part in (("heading", case.title), ("text", case.sentences))]
    return (*each, ("note", footnote))


def one_in_column(column: Column, case: Case, height: float) -> None:
    colour, reason = HUNTER_COLOURS[case.kind], case.reason
    if height < ROOMY * column.size or column.width < ladder_width(column.small):
        add_strip(column, case.mode, colour)
        top = column.height
        column.text(f"{case.kind.capitalize()}. {case.sentences}")
        column.reach_down_to(top + (REASON_LINES - 2) * column.size * LINE_SPACING)
    else:
        _add_title(column, case, column.size + 5)
        column.gap()
        column.note("Its mode is the first of these that applies.")
        add_ladder(column, case.mode, colour)
        column.gap(0.8)
        top = column.height
        for text, sign in (
            (reason.target, overlay_marks.ring(colour)),
            (reason.goal, overlay_marks.flag(colour)),
            (reason.way, overlay_marks.arrow(colour)),
            (reason.now, overlay_marks.spot(colour, 5)),
        ):
            column.text(text, sign=sign)
            column.gap(0.3 * bool(text))
        column.reach_down_to(top + REASON_LINES * column.size * LINE_SPACING)
    column.lead()
    column.text(case.caption, MUTED if reason.idle else INK, "bold", column.small)
    column.gap(0.25)
    if case.mind.source:
        column.code(case.mind.source, reason.line, live=not reason.idle)
    column.gap()
    if height - column.height >= len(KEY) // 30 * column.small * LINE_SPACING:
        column.note(KEY)


def all_in_column(column: Column, cases: Sequence[Case], footnote: str, height: float) -> None:
    """Each hunter has an equal share, and as much is said of it as fits there."""
    line = column.size * LINE_SPACING
    share = min((height - 2 * line) / max(len(cases), 1), 8 * line)
    for case in cases:
        top, reason = column.height, case.reason
        aim = f", target {reason.route.decision.target}" if reason.route else ""
        # Words that only now and then fitted would flicker, so a small share never tries them.
        for words in (case.sentences, reason.target or reason.now, "")[(share < 3 * line) * 2 :]:
            trial = Column(column.width, column.size)
            _add_title(trial, case, column.size, "" if words else aim)
            trial.text(words, size=column.small, indented=True)
            if trial.height <= share:
                break
        column.rows += trial.rows
        column.reach_down_to(top + share)
    column.note(footnote)


def _add_title(column: Column, case: Case, size: float, more: str = "") -> None:
    colour, likeness = HUNTER_COLOURS[case.kind], animal(case.kind, Direction.RIGHT, "still", 0)
    column.text(case.title + more, blend(colour, INK, 0.3), "bold", size, likeness)

"""Learn mode's words: as a column for the canvas, and as prose for the page."""

from collections.abc import Sequence
from typing import Final

from tideglass.app.host import Prose
from tideglass.app.learn import overlay_marks
from tideglass.app.learn.explanation import Explanation
from tideglass.app.learn.mode_diagram import WHEN, add_mode_list, add_mode_row, mode_list_width
from tideglass.app.learn.text_column import Column
from tideglass.app.widgets import LINE_SPACING
from tideglass.art.animals import animal
from tideglass.art.colours import INK, MUTED
from tideglass.art.hunters import HUNTER_COLOURS
from tideglass.art.picture import blend
from tideglass.grid import Direction
from tideglass.scripts.trace import Trace

KEY: Final = "It can reach the pale tiles at this tide. Numbers are steps to its goal."
INVITATION: Final = "Choose Hunter to follow one closely."
NOBODY: Final = "There are no hunters on this shore."
REASON_LINES: Final = 9
QUESTIONS_SHOWN: Final = 6
QUESTIONS_IN_BRIEF: Final = 3
LIT_MARK: Final = "▸"
"""In the page's listing, it starts the line that returned."""
ROOMY: Final = 36
"""A panel with this many lines has room for the whole list of modes."""


def one_in_prose(hunter: Explanation) -> Prose:
    text, first_line = hunter.code
    listing = (
        f"{LIT_MARK if number == hunter.lit_line else ' '}{number:>2} {line}"
        for number, line in enumerate(text.split("\n") if text else (), first_line)
    )
    paragraphs = (
        ("heading", hunter.title),
        ("note", f"Why this mode: {WHEN[hunter.mode]}."),
        ("text", hunter.sentences),
        ("note", hunter.brain),
        ("listing", "\n".join(listing)),
        ("note", _questions_heading(hunter.trace)),
        ("code", "\n".join(_questions(hunter.trace, QUESTIONS_SHOWN))),
        ("note", KEY),
    )
    return tuple(paragraph for paragraph in paragraphs if paragraph[1])


def all_in_prose(hunters: Sequence[Explanation], footnote: str) -> Prose:
    paragraphs = []
    for hunter in hunters:
        paragraphs += [("heading", hunter.title), ("text", _in_brief(hunter))]
    return (*paragraphs, ("note", footnote))


def one_in_column(column: Column, hunter: Explanation, height: float) -> None:
    colour, trace = HUNTER_COLOURS[hunter.kind], hunter.trace
    line = column.small * LINE_SPACING
    if height < ROOMY * column.size or column.width < mode_list_width(column.small):
        add_mode_row(column, hunter.mode, colour)
        top = column.height
        column.text(f"{hunter.kind.capitalize()}. {hunter.sentences}")
        column.reach_down_to(top + (REASON_LINES - 2) * column.size * LINE_SPACING)
    else:
        _add_title(column, hunter, column.size + 5)
        column.gap()
        column.note("Its mode is the first of these that applies.")
        add_mode_list(column, hunter.mode, colour)
        column.gap(0.8)
        top = column.height
        for text, sign in (
            (hunter.target, overlay_marks.ring(colour)),
            (hunter.goal, overlay_marks.flag(colour)),
            (hunter.way, overlay_marks.arrow(colour)),
            (hunter.now, overlay_marks.spot(colour, 5)),
        ):
            column.text(text, sign=sign)
            column.gap(0.3 * bool(text))
        column.reach_down_to(top + REASON_LINES * column.size * LINE_SPACING)
    column.lead()
    column.text(hunter.brain, INK if trace else MUTED, "bold", column.small)
    column.gap(0.25)
    if hunter.code.text:
        text, first_line = hunter.code
        column.code(text, hunter.lit_line, live=bool(trace), first_line=first_line)
    column.gap()
    column.lead()
    top = column.height
    column.text(_questions_heading(trace), INK, "bold", column.small)
    for question in _questions(trace, QUESTIONS_SHOWN):
        column.text(question, face="code", size=column.small)
    if height - top >= (QUESTIONS_SHOWN + 2 + len(KEY) // 30) * line:
        column.reach_down_to(top + (QUESTIONS_SHOWN + 2) * line)
        column.note(KEY)


def all_in_column(
    column: Column, hunters: Sequence[Explanation], footnote: str, height: float
) -> None:
    """Each hunter has an equal share, and as much is said of it as fits there."""
    line = column.size * LINE_SPACING
    share = min((height - 2 * line) / max(len(hunters), 1), 8 * line)
    for hunter in hunters:
        top = column.height
        aim = f", target {hunter.route.decision.target}" if hunter.route else ""
        wordings = _in_brief(hunter), hunter.sentences, hunter.target or hunter.now, ""
        # Words that only now and then fitted would flicker, so a small share never tries them.
        for words in wordings if share >= 3 * line else [""]:
            trial = Column(column.width, column.size)
            _add_title(trial, hunter, column.size, "" if words else aim)
            trial.text(words, size=column.small, indented=True)
            if trial.height <= share:
                break
        column.rows += trial.rows
        column.reach_down_to(top + share)
    column.note(footnote)


def _in_brief(hunter: Explanation) -> str:
    asked = "; ".join(_questions(hunter.trace, QUESTIONS_IN_BRIEF))
    return f"It asked {asked}. {hunter.sentences}" if asked else hunter.sentences


def _questions_heading(trace: Trace | None) -> str:
    if trace is None:
        return ""
    return "It asked sight, and was told:" if trace.questions else "It asked sight nothing."


def _questions(trace: Trace | None, most: int) -> list[str]:
    """Return a line for each question. Of too many, those in the middle are only counted."""
    if trace is None:
        return []
    lines = [f"{each.name}{each.arguments}: {each.answer}" for each in trace.questions]
    if len(lines) <= most:
        return lines + [f"and {trace.skipped:,} more"] * (trace.skipped > 0)
    first, last = lines[: (most - 1) // 2], lines[-(most // 2) :]
    return [*first, f"… {len(lines) - (most - 1) + trace.skipped:,} more", *last]


def _add_title(column: Column, hunter: Explanation, size: float, more: str = "") -> None:
    colour, likeness = HUNTER_COLOURS[hunter.kind], animal(hunter.kind, Direction.RIGHT, "still", 0)
    column.text(hunter.title + more, blend(colour, INK, 0.3), "bold", size, likeness)

"""Learn mode's words: as a column for the canvas, and as prose for the page."""

from collections.abc import Iterator, Sequence
from typing import Final

from tideglass.app.host import Prose
from tideglass.app.learn import overlay_marks
from tideglass.app.learn.explanation import Explanation
from tideglass.app.learn.mode_diagram import WHEN, add_mode_list, add_mode_row, mode_list_width
from tideglass.app.learn.text_column import Column
from tideglass.app.ui.widgets import LINE_SPACING
from tideglass.art.animals import animal
from tideglass.art.colours import INK, MUTED
from tideglass.art.hunters import HUNTER_COLOURS
from tideglass.art.picture import blend
from tideglass.art.text import fitted
from tideglass.grid import Direction
from tideglass.scripts.trace import Trace

KEY: Final = "It can reach the pale tiles at this tide. Numbers are steps to its goal."
INVITATION: Final = "Choose Hunter to follow one closely."
NOBODY: Final = "There are no hunters on this shore."
REASON_LINES: Final = 9
SUMMARY_LINES: Final = 3
SMALLEST_CARD_LINES: Final = 4
SIGNED_CARD_LINES: Final = 7
LARGEST_CARD_LINES: Final = 12
QUESTIONS_SHOWN: Final = 6
QUESTIONS_IN_BRIEF: Final = 3
LIT_MARK: Final = "▸"
"""In the page's listing, it starts the line that returned."""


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
        asked = "\n".join(_questions(hunter.trace, QUESTIONS_IN_BRIEF))
        paragraphs += [("heading", hunter.title), ("text", hunter.sentences), ("code", asked)]
    return tuple(paragraph for paragraph in (*paragraphs, ("note", footnote)) if paragraph[1])


def one_in_column(column: Column, hunter: Explanation, height: float) -> None:
    """The list of modes is shown only if that leaves room for the code and its questions."""
    line = column.small * LINE_SPACING
    # This must not depend on the sentences, or the layout would change at every turn.
    bare = Explanation(hunter.number, hunter.kind, hunter.mode, "", hunter.code)
    needed = _full_head(column, bare).height + _code(column, bare).height
    fits = needed + (QUESTIONS_IN_BRIEF + 3) * line <= height
    head = _full_head if fits and column.width >= mode_list_width(column.small) else _short_head
    column.rows += head(column, hunter).rows + _code(column, hunter).rows
    top = column.height
    most = min(max(int((height - top) / line) - 2, QUESTIONS_IN_BRIEF), QUESTIONS_SHOWN)
    column.lead()
    column.text(_questions_heading(hunter.trace), INK, "bold", column.small)
    _add_questions(column, hunter, most)
    if height - top >= (most + 2 + len(KEY) // 30) * line:
        column.reach_down_to(top + (most + 2) * line)
        column.note(KEY)


def _full_head(like: Column, hunter: Explanation) -> Column:
    column, colour = Column(like.width, like.size), HUNTER_COLOURS[hunter.kind]
    _add_title(column, hunter, column.size + 5)
    column.gap()
    column.note("Its mode is the first of these that applies.")
    add_mode_list(column, hunter.mode, colour)
    column.gap(0.8)
    top = column.height
    _add_reasons(column, hunter)
    column.reach_down_to(top + REASON_LINES * column.size * LINE_SPACING)
    return column


def _short_head(like: Column, hunter: Explanation) -> Column:
    column = Column(like.width, like.size)
    add_mode_row(column, hunter.mode, HUNTER_COLOURS[hunter.kind])
    top = column.height
    column.text(f"{hunter.kind.capitalize()}. {hunter.sentences}")
    column.reach_down_to(top + (REASON_LINES - 2) * column.size * LINE_SPACING)
    return column


def _code(like: Column, hunter: Explanation) -> Column:
    column, (text, first_line) = Column(like.width, like.size), hunter.code
    column.lead()
    column.text(hunter.brain, INK if hunter.trace else MUTED, "bold", column.small)
    column.gap(0.25)
    if text:
        column.code(text, hunter.lit_line, live=bool(hunter.trace), first_line=first_line)
    column.gap()
    return column


def all_in_column(
    column: Column, hunters: Sequence[Explanation], footnote: str, height: float
) -> None:
    """Each hunter has an equal share, and as much is said of it as fits there."""
    line = column.size * LINE_SPACING
    share = min((height - 2 * line) / max(len(hunters), 1), LARGEST_CARD_LINES * line)
    for hunter in hunters:
        top = column.height
        # The form goes by the share alone: one that only now and then fitted would flicker.
        is_card = share >= SMALLEST_CARD_LINES * line
        width, room = column.inside_card(share) if is_card else (column.width, share)
        summary = _titled(width, column.size, hunter, _aim(hunter))
        if share >= SUMMARY_LINES * line:
            summaries = _summaries(width, column.size, hunter, share >= SIGNED_CARD_LINES * line)
            summary = next((each for each in summaries if each.height <= room), summary)
        if is_card:
            column.card(summary, share, HUNTER_COLOURS[hunter.kind])
        else:
            column.rows += summary.rows
        column.reach_down_to(top + share)
    column.note(footnote)
    if hunters and height - column.height >= 5 * line:
        column.gap()
        column.text("The tile that it aims at", MUTED, sign=overlay_marks.ring(MUTED))
        column.text("The nearest that it can reach", MUTED, sign=overlay_marks.flag(MUTED))
        column.text("Its shortest way there", MUTED, sign=overlay_marks.arrow(MUTED))


def _summaries(width: float, size: float, hunter: Explanation, signed: bool) -> Iterator[Column]:
    """Yield what can be said of a hunter, from the most to the least."""
    for with_questions in (True, False) if signed else ():
        column = _titled(width, size, hunter)
        column.gap(0.3)
        _add_reasons(column, hunter)
        if with_questions:
            column.text(_questions_heading(hunter.trace), MUTED, size=column.small, indented=True)
            _add_questions(column, hunter, QUESTIONS_IN_BRIEF, indented=True)
        yield column
    for words in (hunter.sentences, f"{hunter.target} {hunter.way}", hunter.target):
        column = _titled(width, size, hunter)
        column.text(words, size=column.small)
        if words.strip():
            yield column


def _titled(width: float, size: float, hunter: Explanation, more: str = "") -> Column:
    column = Column(width, size)
    _add_title(column, hunter, size, more)
    return column


def _aim(hunter: Explanation) -> str:
    return f", target {hunter.route.decision.target}" if hunter.route else ""


def _add_reasons(column: Column, hunter: Explanation) -> None:
    """Each has the sign that stands for it on the shore."""
    colour = HUNTER_COLOURS[hunter.kind]
    for text, sign in (
        (hunter.target, overlay_marks.ring(colour)),
        (hunter.goal, overlay_marks.flag(colour)),
        (hunter.way, overlay_marks.arrow(colour)),
        (hunter.now, overlay_marks.spot(colour, 5)),
    ):
        column.text(text, sign=sign)
        column.gap(0.3 * bool(text))


def _add_questions(column: Column, hunter: Explanation, most: int, indented: bool = False) -> None:
    for question in _questions(hunter.trace, most):
        text = fitted(question, column.width - indented * column.indent, column.small, "code")
        column.text(text, face="code", size=column.small, indented=indented)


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

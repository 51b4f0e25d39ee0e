"""Learn mode: a game, with the hunters' working laid over it and explained beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tideglass.app.host import Prose
from tideglass.app.learn import panel
from tideglass.app.learn.brain_trace import mind_of, senses_of
from tideglass.app.learn.layout import inside, share_out
from tideglass.app.learn.mode_diagram import add_strip, strip_width
from tideglass.app.learn.overlay import Overlay
from tideglass.app.learn.panel import Case
from tideglass.app.learn.reasons import reason_for
from tideglass.app.learn.text_column import Column, draw_rows
from tideglass.app.widgets import LINE_SPACING
from tideglass.art.colours import HUNTER_COLOURS, MUTED, PAPER
from tideglass.art.text import SMALLEST_TEXT
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.engine.views import HunterView
from tideglass.game.game import Game, state_of
from tideglass.scene.game_picture import Extras, Layout, draw_game
from tideglass.shores.shore import graph_of

if TYPE_CHECKING:
    from tideglass.app.learn.brain_trace import Brains

MOST_SHOWN: Final = 8
STRIP_HEIGHT: Final = 28


class LearnView:
    def __init__(self, has_buttons: bool = True) -> None:
        self._hint = panel.INVITATION if has_buttons else ""
        self.focus: int | None = None
        self._page, self._pages = 0, 1
        self._brains: Brains = None
        self._changed_at: int | None = None
        """The frame at which the brains changed. Choices up to then were not made by these."""
        self._cases: dict[int, tuple[object, Case]] = {}
        self._prose: tuple[object, Prose] = None, ()

    def next_hunter(self, game: Game) -> None:
        """Turn the page if the words have another, or else go on to the next hunter."""
        if self._page + 1 < self._pages:
            self._page += 1
            return
        later = (n for n in _nearest(game) if self.focus is None or n > self.focus)
        self.focus, self._page, self._pages = next(later, None), 0, 1

    def draw(
        self,
        canvas: Canvas,
        game: Game,
        area: Rect,
        extras: Extras,
        brains: Brains = None,
        with_text: bool = True,
    ) -> Layout:
        cases, footnote = self.cases(game, brains), self._footnote(game)
        left, top, width, height = area
        if with_text:
            picture, words, size = share_out(area)
        else:
            size = SMALLEST_TEXT
            strip = STRIP_HEIGHT if width - 12 >= strip_width(size) else 2 * STRIP_HEIGHT - 6
            picture = left, top, width, max(height - strip, 1)
            words = left, top + picture[3], width, strip
        layout = self.draw_shore(canvas, game, picture, extras, cases)
        if with_text:
            key: object = words, self.focus, self._page, footnote, *cases
            canvas.reuse(key, lambda: self._draw_panel(canvas, words, size, cases, footnote))
        else:
            key = words, footnote, self.focus, self.focus is not None and cases[0].mode
            canvas.reuse(key, lambda: self._draw_strip(canvas, words, cases))
        return layout

    def prose(self, game: Game, brains: Brains = None) -> Prose:
        cases = self.cases(game, brains)
        if self._prose[0] != (key := (self.focus, cases)):
            if self.focus is None:
                self._prose = key, panel.all_in_prose(cases, self._footnote(game))
            else:
                self._prose = key, panel.one_in_prose(cases[0])
        return self._prose[1]

    def cases(self, game: Game, brains: Brains = None) -> list[Case]:
        """Return what is known of the hunter in focus, or else of those nearest to Tuck."""
        self._note_brains(game, brains)
        if self.focus is not None and self.focus >= len(game.shore.lairs):
            self.focus = None
        numbers = _nearest(game) if self.focus is None else [self.focus]
        return [self._case(game, number) for number in numbers]

    def draw_shore(
        self, canvas: Canvas, game: Game, area: Rect, extras: Extras, cases: list[Case]
    ) -> Layout:
        first = len(canvas.ops)
        layout = draw_game(canvas, game, area, extras)
        if game.phase != "cleared":
            # The working goes on the ground, under the finds and the animals.
            cast = canvas.ops[first:]
            del canvas.ops[first:]
            overlay = Overlay(canvas, layout, area, game.shore)
            for case in cases:
                self._lay(overlay, game, case)
            canvas.ops += cast
            if self.focus is not None:
                overlay.bearing(HunterView(state_of(game), self.focus))
        return layout

    def _footnote(self, game: Game) -> str:
        others = len(game.shore.lairs) - MOST_SHOWN
        if others > 0:
            return f"{others} more are further from Tuck. {self._hint}"
        return self._hint if game.shore.lairs else panel.NOBODY

    def _lay(self, overlay: Overlay, game: Game, case: Case) -> None:
        route, closely = case.reason.route, self.focus is not None
        hunter, senses = HunterView(state_of(game), case.number), senses_of(case.mind.source)
        if route is None:
            if closely:
                overlay.halo(hunter)
            return
        if closely:
            overlay.reach(route, HUNTER_COLOURS[case.kind])
        if not case.reason.idle:
            overlay.senses(game, hunter, route, senses)
            if closely:
                overlay.ranges(hunter, route, senses)
        overlay.route(hunter, route)
        if closely and (route.searched or case.kind != "hopper"):
            overlay.field(route, HUNTER_COLOURS[case.kind])

    def _note_brains(self, game: Game, brains: Brains) -> None:
        if brains is not self._brains or self._changed_at is None:
            self._changed_at = -1 if self._changed_at is None else game.frame
            if isinstance(brains, tuple) and not isinstance(self._brains, tuple):
                lairs = enumerate(game.shore.lairs)
                self.focus = next((n for n, (kind, _) in lairs if kind in brains.brains), None)
            self._brains, self._cases = brains, {}
        self._changed_at = min(self._changed_at, game.frame)

    def _case(self, game: Game, number: int) -> Case:
        state = state_of(game)
        hunter = state.hunters[number]
        key = state.stage, hunter.decision, hunter.mode, hunter.ahead, hunter.stick
        known = self._cases.get(number)
        if known is None or known[0] != key:
            view = HunterView(state, number)
            mind = mind_of(view.name, self._brains)
            chosen_at = state.frame - (state.clock - hunter.decision[0])
            if chosen_at <= (self._changed_at or 0):
                mind = mind._replace(origin="replaced")
            case = Case(number, view.name, view.mode, mind, reason_for(game, view, mind))
            known = self._cases[number] = key, case
        return known[1]

    def _draw_panel(
        self, canvas: Canvas, rect: Rect, size: float, cases: list[Case], footnote: str
    ) -> None:
        left, top, width, height = inside(rect, size)
        column = Column(width, size)
        if self.focus is None:
            panel.all_in_column(column, cases, footnote, height)
        else:
            panel.one_in_column(column, cases[0], height)
        line = column.small * LINE_SPACING
        pages = column.pages(height, spare=line)
        self._pages = len(pages)
        page = min(self._page, len(pages) - 1)
        canvas.box(rect, PAPER)
        draw_rows(canvas, pages[page], left, top)
        if len(pages) > 1:
            more = ". Choose Hunter for the next." if page + 1 < len(pages) else ""
            words = f"Page {page + 1} of {len(pages)}{more}"
            canvas.text(words, left + width, top + height - line / 2, column.small, MUTED, "right")

    def _draw_strip(self, canvas: Canvas, rect: Rect, cases: list[Case]) -> None:
        left, top, width, height = rect
        canvas.box(rect, PAPER)
        if self.focus is None:
            words = panel.INVITATION if cases else panel.NOBODY
            canvas.text(words, left + width / 2, top + height / 2, SMALLEST_TEXT, MUTED, "centre")
        else:
            column = Column(min(width - 12, 480), SMALLEST_TEXT)
            add_strip(column, cases[0].mode, HUNTER_COLOURS[cases[0].kind])
            draw_rows(canvas, column.rows, left + (width - column.width) / 2, top + 3)


def _nearest(game: Game) -> list[int]:
    state, numbers = state_of(game), range(len(game.shore.lairs))
    if len(numbers) <= MOST_SHOWN:
        return list(numbers)
    near, crab = graph_of(game.shore).near, state.crab.cell
    return sorted(sorted(numbers, key=lambda n: near(state.hunters[n].cell, crab))[:MOST_SHOWN])

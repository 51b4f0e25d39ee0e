"""Learn mode: a game, with the hunters' choices drawn over it and explained beside it."""

from typing import Final

from tideglass.app.host import Prose
from tideglass.app.learn import panel
from tideglass.app.learn.explanation import Explanation, UserBrains, explain
from tideglass.app.learn.layout import inside, split_area
from tideglass.app.learn.mode_diagram import add_mode_row, mode_row_width
from tideglass.app.learn.overlay import Overlay
from tideglass.app.learn.recorder import BrainRecorder
from tideglass.app.learn.text_column import Column, draw_rows
from tideglass.app.ui.widgets import LINE_SPACING
from tideglass.art.colours import MUTED, PAPER
from tideglass.art.hunters import HUNTER_COLOURS
from tideglass.art.text import SMALLEST_TEXT
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.engine.views import HunterView
from tideglass.game.game import Game, state_of
from tideglass.scene.game_picture import Extras, Layout, draw_game
from tideglass.scripts.brain_file import BrainFile
from tideglass.shores.shore import graph_of

MOST_SHOWN: Final = 8
MODE_ROW_HEIGHT: Final = 28


class LearnView:
    def __init__(self, has_buttons: bool = True) -> None:
        self._hint = panel.INVITATION if has_buttons else ""
        self.focus: int | None = None
        self._page, self._pages = 0, 1
        self.recorder = BrainRecorder()
        """Whoever runs the game must have its brains asked through this."""
        self._brains: UserBrains = None
        self._known: dict[int, tuple[object, Explanation]] = {}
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
        brains: UserBrains = None,
        with_text: bool = True,
    ) -> Layout:
        hunters, footnote = self.explanations(game, brains), self._footnote(game)
        left, top, width, height = area
        if with_text:
            picture, words, size = split_area(area)
        else:
            size = SMALLEST_TEXT
            strip = (
                MODE_ROW_HEIGHT if width - 12 >= mode_row_width(size) else 2 * MODE_ROW_HEIGHT - 6
            )
            picture = left, top, width, max(height - strip, 1)
            words = left, top + picture[3], width, strip
        layout = self.draw_shore(canvas, game, picture, extras, hunters)
        if with_text:
            key: object = words, self.focus, self._page, footnote, *hunters
            canvas.reuse(key, lambda: self._draw_panel(canvas, words, size, hunters, footnote))
        else:
            key = words, footnote, self.focus, self.focus is not None and hunters[0].mode
            canvas.reuse(key, lambda: self._draw_mode_row(canvas, words, hunters))
        return layout

    def prose(self, game: Game, brains: UserBrains = None) -> Prose:
        hunters = self.explanations(game, brains)
        if self._prose[0] != (key := (self.focus, hunters)):
            if self.focus is None:
                self._prose = key, panel.all_in_prose(hunters, self._footnote(game))
            else:
                self._prose = key, panel.one_in_prose(hunters[0])
        return self._prose[1]

    def explanations(self, game: Game, brains: UserBrains = None) -> list[Explanation]:
        """Return what is known of the hunter in focus, or else of those nearest to Tuck."""
        self._note_brains(game, brains)
        if self.focus is not None and self.focus >= len(game.shore.lairs):
            self.focus = None
        numbers = _nearest(game) if self.focus is None else [self.focus]
        return [self._explain(game, number) for number in numbers]

    def draw_shore(
        self, canvas: Canvas, game: Game, area: Rect, extras: Extras, hunters: list[Explanation]
    ) -> Layout:
        first = len(canvas.ops)
        layout = draw_game(canvas, game, area, extras)
        if game.phase != "cleared":
            # The overlay goes on the ground, under the finds and the animals.
            cast = canvas.ops[first:]
            del canvas.ops[first:]
            overlay = Overlay(canvas, layout, area, game.shore)
            for hunter in hunters:
                self._draw_overlay(overlay, game, hunter)
            canvas.ops += cast
            if self.focus is not None:
                overlay.edge_pointer(HunterView(state_of(game), self.focus))
        return layout

    def _footnote(self, game: Game) -> str:
        others = len(game.shore.lairs) - MOST_SHOWN
        if others > 0:
            return f"{others} more are further from Tuck. {self._hint}"
        return self._hint if game.shore.lairs else panel.NOBODY

    def _draw_overlay(self, overlay: Overlay, game: Game, explanation: Explanation) -> None:
        route, trace, closely = explanation.route, explanation.trace, self.focus is not None
        hunter = HunterView(state_of(game), explanation.number)
        if route is None:
            if closely:
                overlay.highlight(hunter)
            return
        if closely:
            overlay.reach(route, HUNTER_COLOURS[hunter.name])
        if trace:
            overlay.senses(game, hunter, route, trace)
            if closely:
                overlay.ranges(hunter, route, trace)
        overlay.route(hunter, route)
        # Distances explain nothing about a step that the dice chose.
        by_dice = trace and any(each.name == "random_neighbour" for each in trace.questions)
        if closely and (route.searched or not by_dice):
            overlay.field(route, HUNTER_COLOURS[hunter.name])

    def _note_brains(self, game: Game, brains: UserBrains) -> None:
        """Pick one of a user's hunters when their file is first seen."""
        if brains is not self._brains:
            if isinstance(brains, BrainFile) and not isinstance(self._brains, BrainFile):
                lairs = enumerate(game.shore.lairs)
                self.focus = next((n for n, (kind, _) in lairs if kind in brains.brains), None)
            self._brains, self._known = brains, {}

    def _explain(self, game: Game, number: int) -> Explanation:
        """It is worked out again only when the hunter has done something."""
        state = state_of(game)
        hunter = state.hunters[number]
        key = state.stage, hunter.decision, hunter.mode, hunter.ahead, hunter.stick
        known = self._known.get(number)
        if known is None or known[0] != key:
            explanation = explain(game, HunterView(state, number), self.recorder, self._brains)
            known = self._known[number] = key, explanation
        return known[1]

    def _draw_panel(
        self, canvas: Canvas, rect: Rect, size: float, hunters: list[Explanation], footnote: str
    ) -> None:
        left, top, width, height = inside(rect, size)
        column = Column(width, size)
        if self.focus is None:
            panel.all_in_column(column, hunters, footnote, height)
        else:
            panel.one_in_column(column, hunters[0], height)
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

    def _draw_mode_row(self, canvas: Canvas, rect: Rect, hunters: list[Explanation]) -> None:
        left, top, width, height = rect
        canvas.box(rect, PAPER)
        if self.focus is None:
            words = panel.INVITATION if hunters else panel.NOBODY
            canvas.text(words, left + width / 2, top + height / 2, SMALLEST_TEXT, MUTED, "centre")
        else:
            column = Column(min(width - 12, 480), SMALLEST_TEXT)
            add_mode_row(column, hunters[0].mode, HUNTER_COLOURS[hunters[0].kind])
            draw_rows(canvas, column.rows, left + (width - column.width) / 2, top + 3)


def _nearest(game: Game) -> list[int]:
    state, numbers = state_of(game), range(len(game.shore.lairs))
    if len(numbers) <= MOST_SHOWN:
        return list(numbers)
    near, crab = graph_of(game.shore).near, state.crab.cell
    return sorted(sorted(numbers, key=lambda n: near(state.hunters[n].cell, crab))[:MOST_SHOWN])

"""A game's picture, as a pure function of its state. Play, replays, clips and bots all use it."""

from typing import Final, NamedTuple

from wakka.app.art import cast
from wakka.app.art.colours import BLACK, CYAN, PINK, RED, TEXT, YELLOW
from wakka.app.art.fruit import fruit
from wakka.app.art.picture import Picture, Point, blend
from wakka.app.canvas import Canvas
from wakka.app.drawing import Rect
from wakka.app.hud import Tally
from wakka.app.looks import Look, look_of
from wakka.app.scenery import MOST_BLINKING_PELLETS, Layout, draw_scenery, lay_out
from wakka.engine import codes
from wakka.engine.actors import Actor, Ghost
from wakka.engine.codes import TILE
from wakka.engine.state import Prize, State
from wakka.game import Game
from wakka.grid import Tile

FLASHING: Final = cast.Fright(TEXT, RED)
NOTHING: Final = Picture(())
FRUIT_PRIZE_SECONDS: Final = 2
# Shares of the pause after a death, and of the pause after a level.
FROZEN_SHARE: Final = 60 / 220
FOLDED_SHARE: Final = 0.85
FLASHES_FROM: Final = 120 / 234
FLASHES_UNTIL: Final = 216 / 234
FLASHES: Final = 4


class Extras(NamedTuple):
    """What the picture shows besides the game itself."""

    high_score: int = 0
    scores: tuple[int, ...] = ()
    player: int = 0
    note: str = ""
    calm: bool = False
    badges: bool = False
    focus: tuple[int, ...] = ()
    """If there are any, all ghosts but these are dimmed."""
    waiting_turn: int | None = None
    headline: str = ""
    """Written above the house, as "PLAYER ONE" is."""


def centre_of(tile: Tile) -> Point:
    return tile[0] * TILE + 4, tile[1] * TILE + 4


def point_of(x: int, y: int) -> Point:
    """The engine's centre of a tile is one pixel left of its middle."""
    return x + 1, y


def position_of(actor: Actor) -> Point:
    return point_of(actor.x, actor.y)


class Scene:
    """Draws one frame in two passes, so that learn mode can slip its marks in between."""

    def __init__(
        self, canvas: Canvas, game: Game, extras: Extras, region: Rect | None = None
    ) -> None:
        self.canvas = canvas
        self.state: State = game.state
        self.extras = extras
        self.look: Look = look_of(game.state.rules.name)
        board = game.state.board
        self.extent = board.maze.width * TILE, board.maze.height * TILE
        self.region = region or canvas.window
        self.layout: Layout = lay_out(
            self.region, self.look.screen, self.look.margins, board.width, board.height
        )

    def draw(self) -> None:
        self.draw_board()
        self.draw_cast()

    def draw_board(self) -> None:
        canvas, state, look = self.canvas, self.state, self.look
        canvas.view = self.layout.maze
        draw_scenery(canvas, state, look, self._walls_are_lit())
        blinks = look.pellet_beat and state.phase == codes.PLAYING and not self.extras.calm
        lit = not (blinks and state.frame // look.pellet_beat % 2)
        key = (state.board, state.level, state.pellets_left, canvas.view, lit)
        canvas.reuse(key, lambda: self._draw_pellets(lit))
        if state.fruit_left and state.phase <= codes.GHOST_EATEN:
            board = state.board
            canvas.sprite(fruit(state.stage.level.fruit), *point_of(board.fruit_x, board.fruit_y))

    def draw_cast(self) -> None:
        canvas, state = self.canvas, self.state
        canvas.view = self.layout.maze
        self._draw_pacman()
        if self._ghosts_show():
            for ghost in state.ghosts:
                if ghost.index != state.just_eaten:
                    self._draw_actor(ghost, self._ghost_picture(ghost), self.look.ghost_zoom)
        if state.ghost_prize is not None:
            self._draw_prize(state.ghost_prize, CYAN, self.look.prize_seconds)
        if state.fruit_prize is not None:
            self._draw_prize(state.fruit_prize, PINK, FRUIT_PRIZE_SECONDS)
        if state.phase != codes.PLAYING or self.extras.headline:
            self._draw_banners()
        canvas.view = self.layout.frame
        canvas.reuse(
            (self.layout, state.score, state.lives, state.level, self.extras[:4]), self._hud
        )

    def _hud(self) -> None:
        state, extras = self.state, self.extras
        scores = extras.scores or (state.score,)
        levels = range(max(state.level - 6, 1), state.level + 1)
        fruits = tuple(filter(None, (state.rules.level(number).fruit for number in levels)))
        best = max(extras.high_score, 0 if extras.note else max(scores))
        tally = Tally(scores, extras.player, best, state.lives, state.level, fruits, extras.note)
        self.look.hud(self.canvas, tally, *self.layout.frame_size)

    def _through(self, frames: int) -> float:
        """Return the share of the present pause that has gone by."""
        return 1 - int(self.state.pause_left) / frames

    def _walls_are_lit(self) -> bool:
        if self.state.phase != codes.CLEARED or self.extras.calm:
            return False
        share = self._through(self.state.rules.pauses.cleared)
        beat = (share - FLASHES_FROM) / (FLASHES_UNTIL - FLASHES_FROM) * 2 * FLASHES
        return 0 <= beat < 2 * FLASHES and int(beat) % 2 == 0

    def _ghosts_show(self) -> bool:
        phase, pauses = self.state.phase, self.state.rules.pauses
        if phase == codes.DYING:
            return not self.look.folds or self._through(pauses.dying) < FROZEN_SHARE
        if phase == codes.CLEARED:
            return self._through(pauses.cleared) < FLASHES_FROM
        return phase != codes.OVER or not pauses.dying

    def _draw_pellets(self, lit: bool) -> None:
        """A dark pellet keeps its place in the list, so that the host need not redo the rest."""
        state = self.state
        picture = cast.spot(*self.look.pellet) if lit else NOTHING
        pellets = state.board.maze.pellets
        if len(pellets) <= MOST_BLINKING_PELLETS:
            for tile in pellets:
                if state.food[state.board.cell(tile)]:
                    self.canvas.sprite(picture, *centre_of(tile))

    def _draw_pacman(self) -> None:
        state, look = self.state, self.look
        pacman, phase = state.pacman, state.phase
        if phase == codes.GHOST_EATEN or (phase == codes.OVER and state.rules.pauses.dying):
            return
        mouth = look.mouths[pacman.walked // look.pixels_per_mouth % len(look.mouths)]
        if pacman.centred and not state.board.exits[pacman.cell] >> pacman.facing & 1:
            mouth = (
                max(look.mouths) * 2 // 3 if look.standing_mouth is None else look.standing_mouth
            )
        if look.animated:
            picture = cast.pacman(
                pacman.facing, 0 if phase == codes.CLEARED else mouth, look.pacman
            )
        else:
            picture = cast.pacman(codes.RIGHT, look.mouths[0], look.pacman)
        if phase == codes.DYING and not self._ghosts_show():
            share = self._through(state.rules.pauses.dying)
            step = int((share - FROZEN_SHARE) / (FOLDED_SHARE - FROZEN_SHARE) * cast.FOLDING_STEPS)
            if step >= cast.FOLDING_STEPS:
                return
            picture = cast.folding(step, look.pacman)
        self._draw_actor(pacman, picture, look.pacman_zoom)
        turn = self.extras.waiting_turn
        if turn is not None and phase <= codes.PLAYING:
            x, y = position_of(pacman)
            dx, dy = (turn - 2, 0) if turn & 1 else (0, turn - 1)
            self.canvas.sprite(cast.pointer(turn, 0xB8B800), x + 10 * dx, y + 10 * dy)

    def _ghost_picture(self, ghost: Ghost) -> Picture:
        state, look, extras = self.state, self.look, self.extras
        if ghost.place >= codes.RETURNING:
            return cast.eyes(ghost.facing, look.eye_white)
        skirt = state.frame // look.skirt_beat % 2 if look.animated else 1
        shade = 0.75 if extras.focus and ghost.index not in extras.focus else 0
        if ghost.blue:
            warned = state.fright < state.rules.flash_below if extras.calm else state.white
            colours = FLASHING if warned else look.fright
            if shade:
                colours = cast.Fright(*(blend(each, BLACK, shade) for each in colours[:2]))
            return cast.frightened(colours, skirt)
        colour, white = look.ghost_colour(ghost.index), look.eye_white
        if shade:
            colour, white = blend(colour, BLACK, shade), blend(white, BLACK, shade)
        facing = ghost.facing if look.animated else codes.NOWHERE
        return cast.ghost(colour, facing, skirt, white, ghost.index % 4 if extras.badges else None)

    def _draw_actor(self, actor: Actor, picture: Picture, zoom: float) -> None:
        """Near a tunnel an actor is clipped to the maze, and shows at both mouths."""
        x, y = point_of(actor.x, actor.y)
        width, height = self.extent
        if TILE <= x <= width - TILE and TILE <= y <= height - TILE:
            self.canvas.sprite(picture, x, y, zoom)
            return
        self.canvas.sprite(picture, x, y, zoom, self.layout.maze_rect)
        if self.look.animated and not self.state.board.hidden:
            if not TILE <= x <= width - TILE:
                x += width if x < TILE else -width
            else:
                y += height if y < TILE else -height
            self.canvas.sprite(picture, x, y, zoom, self.layout.maze_rect)

    def _draw_prize(self, prize: Prize, colour: int, seconds: float) -> None:
        age = int(self.state.frame - prize.frame) / self.state.rules.fps
        if age < seconds:
            rise = 0 if self.extras.calm else round(4 * age / seconds)
            x, y = point_of(prize.x, prize.y)
            self.canvas.text(str(prize.points), x, y - 2.5 - rise, colour, 5)

    def _draw_banners(self) -> None:
        state, look = self.state, self.look
        maze = state.board.maze
        above = maze.houses[0].doorstep[1] if maze.houses else maze.fruit[1] - 2
        self.banner(self.extras.headline, min(above, maze.fruit[1] - 2), CYAN)
        if state.phase == codes.READY:
            self.banner("READY!", maze.fruit[1], YELLOW)
        elif state.phase == codes.OVER:
            won = state.rules.one_level and state.levels_cleared
            self.banner(look.won if won else look.lost, maze.fruit[1], YELLOW if won else RED)

    def banner(self, text: str, row: int, colour: int) -> None:
        """Write across the maze on a row of tiles, at the size of the scores."""
        if text:
            canvas, (left, top, width, _) = self.canvas, self.layout.maze_rect
            y = top + round((row * TILE + 4) * self.layout.maze.scale)
            canvas.view = self.layout.frame._replace(left=left + width // 2, top=y)
            half = len(text) * 3.75 + 2
            canvas.box((-half, -5.5, 2 * half, 11), BLACK, radius=2)
            canvas.text(text, 0, -3.5, colour)

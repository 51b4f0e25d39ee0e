"""The title, and the attract loop that follows it: the cast, the high scores and a demo."""

from typing import Final

from wakka.app.art import cast
from wakka.app.art.colours import CYAN, DIM, PEACH, TEXT, WHITE
from wakka.app.art.font import PLAIN
from wakka.app.art.fruit import fruit
from wakka.app.canvas import MIDDLE, PAGE_WIDTH, Canvas
from wakka.app.looks import look_of
from wakka.app.pacer import Pacer
from wakka.app.scene import Extras, Scene
from wakka.app.scenery import rehearse_scenery
from wakka.app.screens.main_menu import MainMenu, choose_game, open_game
from wakka.app.shell import Screen, Shell
from wakka.app.widgets import (
    chomping,
    draw_button,
    draw_chooser,
    draw_heading,
    draw_logo,
    draw_scores,
    skirt_at,
)
from wakka.bots.autopilot import DEMO, Autopilot
from wakka.engine.eating import DOT_POINTS, PELLET_POINTS
from wakka.game import Game
from wakka.grid import Direction
from wakka.rulesets import rules_named

PAGE_SECONDS: Final = {"title": 12, "cast": 10, "scores": 6, "demo": 40}
CHASE_SECONDS: Final = 6


class Title(Screen):
    animated = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.pacer = Pacer()
        self.demo: Game | None = None
        self.pilot = Autopilot(*DEMO)
        self.page, self.seconds = "title", 0.0
        self.draws = 0

    def uncovered(self) -> None:
        self._turn_to("title")

    def _turn_to(self, page: str) -> None:
        shell = self.shell
        self.page, self.seconds, self.draws = page, 0, 0
        self.demo = Game(shell.game, seed=shell.random_number()) if page == "demo" else None

    def handle(self, action: str) -> None:
        shell = self.shell
        if action in ("confirm", "tap", "pause"):
            open_game(shell)
        elif action in ("left", "right"):
            choose_game(shell, 1 if action == "right" else -1)
            shell.speaker.play("move")
            self._turn_to("title")
        elif action in ("up", "down", "menu", "force"):
            shell.push(MainMenu(shell))
        elif action == "back" and self.page == "title":
            shell.quitting = shell.host.can_quit
        elif action in ("back", "cancel"):
            self._turn_to("title")

    def update(self, seconds: float) -> None:
        self.seconds += seconds
        finished = self.seconds >= PAGE_SECONDS[self.page]
        if demo := self.demo:
            for _ in range(self.pacer.frames(seconds, demo.fps)):
                demo.step(self.pilot(demo) if demo.phase == "playing" else None)
                finished |= "life_lost" in demo.events or demo.phase == "over"
        if finished:
            pages = list(PAGE_SECONDS)
            self._turn_to(pages[(pages.index(self.page) + 1) % len(pages)])

    def draw(self, canvas: Canvas) -> None:
        shell = self.shell
        calm = shell.settings.reduce_flashing
        prompt = "PRESS SPACE OR TAP" if calm or self.seconds % 1 < 0.7 else ""
        if self.demo:
            best = shell.profile.high_score(shell.game)
            extras = Extras(best, note="DEMO", calm=calm, badges=shell.settings.ghost_badges)
            scene = Scene(canvas, self.demo, extras)
            scene.draw()
            scene.banner(prompt and "PRESS SPACE", self.demo.maze.houses[0].middle[1] - 6, WHITE)
            return
        if self.page == "title":
            self._rehearse(canvas)
            self._draw_title(canvas)
        elif self.page == "cast":
            self._draw_cast(canvas)
        else:
            draw_heading(canvas, f"{shell.game.upper()} TOP TEN")
            draw_scores(canvas, shell.profile.table(shell.game), 50, 17)
        canvas.text(prompt, MIDDLE, 150 if self.page == "title" else 248, WHITE)
        draw_button(canvas, (72, 264, 80, 22), "Menu (↓)", "menu")

    def _rehearse(self, canvas: Canvas) -> None:
        """Spread the work of a game's first picture over some quiet frames."""
        self.draws += 1
        if self.draws == 3:
            Game(self.shell.game)
        elif self.draws == 4:
            rehearse_scenery(canvas, rules_named(self.shell.game).maze, look_of(self.shell.game))

    def _draw_title(self, canvas: Canvas) -> None:
        draw_logo(canvas, "WAKKA", MIDDLE, 50)
        canvas.paragraph("an unofficial tribute to Pac-Man", 79, DIM)
        self._draw_chase(canvas, 118)
        best = self.shell.profile.high_score(self.shell.game)
        canvas.text(f"HIGH SCORE {best}" if best else "", MIDDLE, 172, PEACH, 5.5)
        draw_chooser(canvas, self.shell.game.upper(), 216, CYAN)
        canvas.paragraph(look_of(self.shell.game).blurb, 235, TEXT, width=180)

    def _draw_chase(self, canvas: Canvas, y: float) -> None:
        """He is chased to a pellet on the right, and chases them all the way back."""
        look, now = look_of(self.shell.game), self.seconds
        lap = (now + 2.2) % (2 * CHASE_SECONDS) / CHASE_SECONDS
        fleeing = lap < 1
        x = -20 + 220 * (1 - abs(1 - lap))
        stage = canvas.rect((0, y - 12, PAGE_WIDTH, 24))
        if fleeing:
            for dot in range(8, 200, 12):
                if dot > x:
                    canvas.sprite(cast.spot(*look.dot), dot, y)
            canvas.sprite(cast.spot(*look.pellet), 200, y)
        facing = Direction.RIGHT if fleeing else Direction.LEFT
        canvas.sprite(chomping(facing, now, look.pacman), x, y, 1.3, stage)
        for place, colour in enumerate(look.ghosts):
            ghost = cast.ghost(colour, facing, skirt_at(now), look.eye_white)
            picture = ghost if fleeing else cast.frightened(look.fright, skirt_at(now))
            canvas.sprite(picture, x - 32 - 21 * place, y, 1.3, stage)

    def _draw_cast(self, canvas: Canvas) -> None:
        look, rules = look_of(self.shell.game), rules_named(self.shell.game)
        draw_heading(canvas, "THE CAST")
        for row, name in enumerate(list(rules.ghosts)[: int(self.seconds * 1.5) + 1]):
            y, colour = 58 + 25 * row, look.ghosts[row]
            badge = row if self.shell.settings.ghost_badges else None
            ghost = cast.ghost(
                colour, Direction.RIGHT, skirt_at(self.seconds), look.eye_white, badge
            )
            canvas.sprite(ghost, 28, y, 1.3)
            canvas.text(name.upper(), 46, y - 3.5, colour, align="left")
            canvas.text(look.nicknames[row], 104, y - 3, TEXT, 6, "left", PLAIN)
        level = rules.level(1)
        prizes = [(cast.spot(*look.dot), DOT_POINTS), (cast.spot(*look.pellet), PELLET_POINTS)]
        rows = [(picture, str(points)) for picture, points in prizes]
        if level.fright_ticks:
            rows.append((cast.frightened(look.fright, 0), " ".join(map(str, rules.ghost_points))))
        if level.fruit:
            rows.append((fruit(level.fruit), f"{level.fruit_points} AND UP"))
        for row, (picture, points) in enumerate(rows if self.seconds > 2.7 else ()):
            canvas.sprite(picture, 56, 166 + 19 * row)
            canvas.text(points, 74, 163 + 19 * row, TEXT, 6, "left")

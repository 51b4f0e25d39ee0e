"""The guided tour of the ghosts, for people who do not program."""

from typing import Final

from wakka.app.art.colours import CYAN, DIM, GREEN, TEXT, WHITE, YELLOW
from wakka.app.canvas import Canvas
from wakka.app.learn import words
from wakka.app.learn.lens import Lens
from wakka.app.learn.lessons import LESSONS, STEPS, stage
from wakka.app.learn.panel import Panel, Row
from wakka.app.learn.source import built_in_source
from wakka.app.screens.watching import Watching
from wakka.app.shell import Shell
from wakka.bots.autopilot import DEMO, Autopilot
from wakka.replay.timeline import Timeline

SPEED: Final = 0.6
LINES: Final = 19
BRANCHES: Final = {"frightened": 1, "scatter": 2, "chase": 3}


class Tour(Watching):
    wide = True
    steers = False

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.lens: Lens = Lens(shell.settings.keys)
        self.pilot = Autopilot(*DEMO)
        self._open(0)

    @property
    def timeline(self) -> Timeline:
        return self._timeline

    def _open(self, number: int) -> None:
        self.number, self.lesson = number, LESSONS[number]
        self._timeline = stage(self.lesson)
        self.lens.focus = self.lesson.about
        self.frozen = False
        self.cursor: int | None = None
        """How far single steps have gone through this frame's pseudocode."""
        self.step()

    def _walk(self) -> list[tuple[str, int]]:
        """Return the ghosts' names and the lines of pseudocode that one frame passes through."""
        ghosts = [self._timeline.game.ghosts[number] for number in self.lesson.ghosts]
        lines = [
            (ghost.name, line)
            for ghost in ghosts
            if ghost.mode in BRANCHES
            for line in (0, BRANCHES[ghost.mode])
        ]
        return [*lines, ("", len(STEPS) - 1)]

    def handle(self, action: str) -> None:
        if action in ("left", "right"):
            number = self.number + (1 if action == "right" else -1)
            if number == len(LESSONS):
                self.shell.pop()
            else:
                self._open(max(number, 0))
        elif action == "step":
            self.frozen = True
            self.cursor = 0 if self.cursor is None else (self.cursor + 1) % len(self._walk())
            if self.cursor == len(self._walk()) - 1:
                self.step()
        elif action not in ("learn", "ghost"):
            self.cursor = None
            super().handle("confirm" if action in ("pause", "tap") else action)

    def update(self, seconds: float) -> None:
        self.run(seconds, SPEED)
        self.shell.speaker.loop = None
        if self._timeline.game.phase == "over":
            self._open(self.number)

    def step(self) -> bool:
        game = self._timeline.game
        self._timeline.step(self.pilot(game) if game.phase == "playing" else None)
        return True

    def draw(self, canvas: Canvas) -> None:
        game = self._timeline.game
        panel = Panel(canvas, LINES)
        self.lens.still = self.frozen
        self.lens.draw_maze(
            canvas,
            game,
            self.extras()._replace(note="TOUR", focus=self.lesson.ghosts),
            panel.maze_region,
        )
        rows = self._rows([Row()])
        controls = (
            ("Leave", "back", False),
            ("← Back", "left", False),
            ("Pause", "confirm", self.frozen),
            ("Step", "step", False),
            ("Next →", "right", False),
        )
        panel.draw(rows if panel.count(rows) <= panel.lines else self._rows([]), controls)

    def _rows(self, gap: list[Row]) -> list[Row]:
        game, lesson, walk = self._timeline.game, self.lesson, self._walk()
        name, lit = walk[-2:][0] if self.cursor is None else walk[min(self.cursor, len(walk) - 1)]
        rows = [Row(lesson.title, YELLOW, f"{self.number + 1}/{len(LESSONS)} ", DIM), *gap]
        rows += [Row(lesson.text, WHITE), *gap]
        for line, text in enumerate(STEPS):
            rows.append(Row(text, YELLOW if line == lit else DIM, lit=line == lit))
        if self.cursor is not None:
            rows.append(Row(f"Now: {name.title() or 'the next frame'}.", CYAN))
        else:
            rows.append(Row(words.mode_sentence(game.state) if lesson.mode is None else "", CYAN))
        brains = list(game.rules.ghosts.values())
        brain = brains[0 if lesson.about is None else lesson.about]
        source = built_in_source(brain) if brain else None
        if source:
            rows += gap
            if lesson.about is None:
                rows.append(Row("A chase rule is this short. Here is Blinky's:", TEXT))
            rows += [Row(line, GREEN, code=True) for line in source.code]
        return rows

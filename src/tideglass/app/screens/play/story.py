"""The wordless scenes: which shores they follow, and seeing them again."""

from functools import partial
from typing import Final

from tideglass.app.cutscenes.interludes import ENDINGS, INTERLUDES, Interlude
from tideglass.app.input.presses import Press
from tideglass.app.shell import Screen, Shell
from tideglass.app.ui.menu_item import Item
from tideglass.app.ui.phrases import with_key
from tideglass.app.ui.widgets import GAP, TARGET, Control, draw_button
from tideglass.draw.canvas import Canvas
from tideglass.game.campaigns import CAMPAIGNS

MOVING_ON: Final = ("confirm", "back", "cancel", "pause")


class Story(Screen):
    """A wordless scene."""

    animated = True

    def __init__(self, shell: Shell, scene: Interlude, tune: str) -> None:
        super().__init__(shell)
        self.scene, self.tune = scene, tune
        self.seconds = 0.0

    def handle(self, press: Press) -> None:
        if press.action in MOVING_ON:
            self.shell.pop()

    def update(self, seconds: float) -> None:
        self.shell.speaker.play_tune(self.tune)
        self.seconds += seconds
        if self.seconds >= self.scene.seconds:
            self.shell.pop()

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas, self.seconds)
        skip = Control(with_key(self.shell, "Skip", "confirm"), Press("confirm"))
        rect = canvas.width - 120 - GAP, GAP, 120, TARGET
        draw_button(canvas, self.shell.controls, rect, skip, 15)


def story_after(shell: Shell, mode: str, level: int) -> Story | None:
    if level == len(CAMPAIGNS[mode]):
        return Story(shell, ENDINGS[mode], "ending")
    if mode == "coast" and level in INTERLUDES:
        return Story(shell, INTERLUDES[level], "interlude")
    return None


def scenes_seen(shell: Shell, mode: str) -> list[Item]:
    """Return a menu's items for the scenes that follow the shores that have been cleared."""

    def show(story: Story) -> None:
        shell.push(Story(shell, story.scene, story.tune))

    stops, records = CAMPAIGNS[mode], shell.profile.shore_records(mode)
    return [
        Item(
            "The ending" if stop is stops[-1] else f"After {stop.name}",
            partial(show, story),
            icon="play",
        )
        for level, (stop, record) in enumerate(zip(stops, records, strict=True), 1)
        if record.stars and (story := story_after(shell, mode, level))
    ]

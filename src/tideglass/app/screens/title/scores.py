"""The top ten of each way to play, and the scores of release 1.0."""

from functools import partial

from tideglass.app.cutscenes.vignettes import draw_on_beach
from tideglass.app.profile.records import Score
from tideglass.app.profile.replays import LAST_GAMES, replay_name
from tideglass.app.profile.settings import UNSIGNED
from tideglass.app.screens.play.initials import Initials
from tideglass.app.screens.play.start_game import start
from tideglass.app.screens.watch.replay_viewer import watch_stored
from tideglass.app.shell import Shell
from tideglass.app.ui.mascots import mascot
from tideglass.app.ui.menu import Choices, Menu
from tideglass.app.ui.menu_item import Item
from tideglass.art.ornaments import award
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.game.campaigns import CAMPAIGNS
from tideglass.game.limits import MODE_NAMES, MODES

EARLIER = "Earlier games"


class ScoresMenu(Menu):
    title = "Scores"
    picture_height = 120

    def text(self) -> list[str]:
        records = self.shell.profile.records
        if best := records.days.get(self.shell.host.today(), 0):
            return [f"Your best in today's drift is {best:,}."]
        return [] if any(records.scores.values()) else ["No scores yet. Bring some glass home!"]

    def draw_picture(self, canvas: Canvas, area: Rect) -> None:
        draw_on_beach(canvas, area, [("tuck", "glad")])

    def items(self) -> list[Item]:
        shell = self.shell
        items = [self._item(mode) for mode in MODES if shell.profile.table(mode)]
        if any(shell.profile.records.earlier.values()):
            items.append(Item(EARLIER, partial(_open_earlier, shell), icon="clock"))
        if not (items or shell.saved.has_last_game):
            return [Item("Back", shell.pop)]
        watch = partial(_watch, shell, LAST_GAMES[0])
        return [*items, Item("Watch the last game", watch, icon="eye")]

    def _item(self, mode: str) -> Item:
        show = partial(self.shell.push, ScoreTable(self.shell, mode))
        best = f"best {self.shell.profile.best(mode):,}"
        return Item(MODE_NAMES[mode], show, best, icon=mascot(mode))


class ScoreTable(Menu):
    def __init__(self, shell: Shell, mode: str) -> None:
        super().__init__(shell)
        self.mode, self.title = mode, MODE_NAMES[mode]

    def items(self) -> list[Item]:
        return [
            _item(place, row)._replace(
                choose=partial(self._choose, row),
                note=f"{self._shore(row.level)}, {row.date}",
                hint="Choose a score to watch its game, or to sign it.",
            )
            for place, row in enumerate(self.shell.profile.table(self.mode), 1)
        ]

    def _shore(self, level: int) -> str:
        stops = CAMPAIGNS.get(self.mode, ())
        return stops[level - 1].name if 1 <= level <= len(stops) else f"Shore {level}"

    def _choose(self, row: Score) -> None:
        shell = self.shell
        watch = partial(_watch, shell, replay_name(row.id))

        def sign() -> None:
            shell.pop()
            shell.push(Initials(shell, self.mode, row, "Sign your score"))

        if row.initials == UNSIGNED:
            items = [
                Item("Watch its game", watch, icon="eye"),
                Item("Sign it", sign, icon="pencil"),
            ]
            shell.push(Choices(shell, f"{row.score:,} points", items))
        else:
            watch()


def _watch(shell: Shell, name: str) -> None:
    watch_stored(shell, name, partial(start, shell))


def _open_earlier(shell: Shell) -> None:
    items = [
        _item(place, row)._replace(note=f"{game}, level {row.level}, {row.date}")
        for game, table in shell.profile.records.earlier.items()
        for place, row in enumerate(table, 1)
    ]
    shell.push(Choices(shell, EARLIER, items, "These are from release 1.0."))


def _item(place: int, row: Score) -> Item:
    return Item(f"{place}.  {row.initials}", value=f"{row.score:,}", icon=award(place))

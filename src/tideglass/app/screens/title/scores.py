"""The top ten of each way to play, and the scores of release 1.0."""

from functools import partial

from tideglass.app.profile.records import Score
from tideglass.app.profile.replays import LAST_GAMES, replay_name
from tideglass.app.profile.settings import UNSIGNED
from tideglass.app.screens.play.initials import Initials
from tideglass.app.screens.play.start_game import start
from tideglass.app.screens.watch.replay_viewer import watch_stored
from tideglass.app.shell import Shell
from tideglass.app.ui.menu import Choices, Item, Menu
from tideglass.game.limits import MODE_NAMES, MODES

EARLIER = "Earlier games"


def open_scores(shell: Shell) -> None:
    records = shell.profile.records
    items = [
        Item(MODE_NAMES[mode], partial(shell.push, ScoreTable(shell, mode)), f"best {best:,}")
        for mode in MODES
        if (best := shell.profile.best(mode))
    ]
    text = [] if items else ["No scores yet. Bring some glass home!"]
    if best := records.days.get(shell.host.today(), 0):
        text = [f"Your best in today's drift is {best:,}."]
    if any(records.earlier.values()):
        items.append(Item(EARLIER, partial(_open_earlier, shell)))
    if items or shell.saved.has_last_game:
        items.append(Item("Watch the last game", partial(_watch, shell, LAST_GAMES[0])))
    else:
        items.append(Item("Back", shell.pop))
    shell.push(Choices(shell, "Scores", items, *text))


class ScoreTable(Menu):
    def __init__(self, shell: Shell, mode: str) -> None:
        super().__init__(shell)
        self.mode, self.title = mode, MODE_NAMES[mode]

    def items(self) -> list[Item]:
        return [
            Item(
                _label(place, row),
                partial(self._choose, row),
                f"shore {row.level}, {row.date}",
                hint="Choose a score to watch its game, or to sign it.",
            )
            for place, row in enumerate(self.shell.profile.table(self.mode), 1)
        ]

    def _choose(self, row: Score) -> None:
        shell = self.shell
        watch = partial(_watch, shell, replay_name(row.id))

        def sign() -> None:
            shell.pop()
            shell.push(Initials(shell, self.mode, row, "Sign your score"))

        if row.initials == UNSIGNED:
            items = [Item("Watch its game", watch), Item("Sign it", sign)]
            shell.push(Choices(shell, f"{row.score:,} points", items))
        else:
            watch()


def _watch(shell: Shell, name: str) -> None:
    watch_stored(shell, name, partial(start, shell))


def _open_earlier(shell: Shell) -> None:
    items = [
        Item(_label(place, row), value=game, hint=f"Level {row.level}, {row.date}, in release 1.0")
        for game, table in shell.profile.records.earlier.items()
        for place, row in enumerate(table, 1)
    ]
    shell.push(Choices(shell, EARLIER, items))


def _label(place: int, row: Score) -> str:
    return f"{place}.  {row.initials}  {row.score:,}"

"""The menus under the title: other ways to play, and ways to learn."""

from collections.abc import Callable
from functools import partial

from tideglass.app.host import OpenCourse
from tideglass.app.input.keys import label_of
from tideglass.app.input.presses import WAYS
from tideglass.app.screens.play.start_game import own_plan, resume, start
from tideglass.app.session.plan import Plan
from tideglass.app.session.versus import ROUND_SECONDS
from tideglass.app.shell import Shell
from tideglass.app.ui.mascots import mascot
from tideglass.app.ui.menu import Choices, Menu, stepped
from tideglass.app.ui.menu_item import Item, switch
from tideglass.art.faces import Manner
from tideglass.art.portraits import portrait
from tideglass.draw.canvas import Canvas
from tideglass.draw.draw_list import Rect
from tideglass.game.campaigns import CAMPAIGNS
from tideglass.shores.shore import Shore


def _item(label: str, choose: Callable[[], object], note: str, who: str) -> Item:
    return Item(label, choose, note=note, icon=portrait(who, Manner()))


def open_ways(shell: Shell) -> None:
    def way(label: str, plan: Plan, note: str) -> Item:
        def go() -> None:
            if plan.practice or plan.party != "solo":
                shell.push(SetupMenu(shell, plan))
            else:
                start(shell, plan)

        return Item(label, go, note=note, icon=mascot(plan.slot))

    today = shell.host.today()
    best = shell.profile.records.days.get(today)
    daily = f"Your best today is {best:,}." if best else "The same shores for everyone, today."
    items = [
        way("Drift", Plan("drift"), "New shores without end."),
        way("Today's drift", Plan("drift", day=today), daily),
        way("Paddle", Plan("paddle"), "For small children, with no losing."),
        way("Take turns", Plan(party="turns"), "Two players, a shell at a time."),
        way("Versus", Plan(party="versus"), "One is Tuck, one a hunter. Then swap."),
        way("Practice", Plan(practice=True), "Any shore, with rewind and slow motion."),
    ]
    shell.push(Choices(shell, "More ways to play", items))


def open_workshop(shell: Shell) -> None:
    # At the top, these would add 5% to what the page compiles on a first visit.
    from tideglass.app.screens.shores.my_shores import MyShores
    from tideglass.app.screens.shores.new_shore import paint_new
    from tideglass.app.screens.watch.tour import Tour

    def browse() -> None:
        shell.push(MyShores(shell))

    learn = partial(start, shell, own_plan(shell)._replace(learn=True))
    items = [
        _item("Meet the hunters", lambda: shell.push(Tour(shell)), "How each one thinks.", "mink"),
        _item("Learn mode", learn, "Play, and see why each hunter turns.", "query"),
        _item("Paint a shore", partial(paint_new, shell), "Make one, and play it.", "cuttlefish"),
        _item("My shores", browse, "Painted, typed and received.", "glass"),
    ]
    if shell.host.is_page:
        note = "Five assignments, drawn and marked here."
        items.append(
            _item("A course in AI", lambda: shell.requests.append(OpenCourse()), note, "octopus")
        )
    shell.push(Choices(shell, "Workshop", items))


def open_unfinished(shell: Shell) -> None:
    games = shell.saved.unfinished()
    if len(games) == 1:
        resume(shell, games[0])
    elif games:
        items = []
        for game in games:
            kind, _, progress = game.label.partition(": ")
            go = partial(resume, shell, game)
            items.append(
                Item(kind, go, note=progress[:1].upper() + progress[1:], icon=mascot(game.slot))
            )
        shell.push(Choices(shell, "Continue", items))


class SetupMenu(Menu):
    """Chooses the shore for practice or for two players."""

    picture_height = 150

    def __init__(self, shell: Shell, plan: Plan) -> None:
        super().__init__(shell)
        self.plan, self.title = plan, plan.name
        profile = shell.profile
        self.shores = [
            (mode, level)
            for mode, stops in CAMPAIGNS.items()
            if mode == "coast" or profile.pools_are_open
            for level in range(1, len(stops) + 1)
            if plan.party != "turns" or level <= profile.reached_in(mode)
        ]
        if shell.files.shore is not None:
            self.shores.insert(0, ("coast", 0))
        self.mode, self.level = self.shores[0]
        """Level 0 stands for the player's own shore."""

    def text(self) -> list[str]:
        if self.plan.party == "turns":
            return ["Hand over after each catch. The higher score wins."]
        if self.plan.party != "versus":
            return []
        keys = self.shell.settings.keys
        labels = [label_of(keys[way]) for way in WAYS]
        names = ("" if all(len(label) == 1 for label in labels) else ", ").join(labels)
        return [
            "Player one has the arrows, touch or the first pad.",
            f"Player two has {names} or the second pad.",
            f"Each is Tuck for a round of {ROUND_SECONDS} seconds.",
        ]

    def items(self) -> list[Item]:
        name = CAMPAIGNS[self.mode][self.level - 1].name if self.level else "Your shore"
        items = [
            Item("Start", self._start, icon="play"),
            Item("Shore", None, name, self._adjust, icon="flag"),
        ]
        if self.plan.practice:
            items.append(switch("Never caught", "shield", self.plan.invincible, self._flip))
        return items

    def draw_picture(self, canvas: Canvas, area: Rect) -> None:
        from tideglass.app.shore_editor.thumbnail import draw_thumbnail  # as for the workshop

        left, top, width, height = area
        shore = CAMPAIGNS[self.mode][self.level - 1].shore if self.level else self.shell.files.shore
        if isinstance(shore, Shore):
            draw_thumbnail(canvas, "\n".join(shore.rows), (left, top, width, height - 12))

    def _adjust(self, step: int) -> None:
        self.mode, self.level = stepped(self.shores, (self.mode, self.level), step)

    def _flip(self) -> None:
        self.plan = self.plan._replace(invincible=not self.plan.invincible)

    def _start(self) -> None:
        files, plan = self.shell.files, self.plan._replace(mode=self.mode)
        shore, brains = None if self.level else files.shore, plan.practice and bool(files.brain)
        start(self.shell, plan._replace(level=self.level or 1, shore=shore, brains=brains))

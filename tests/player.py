"""Drives the app without a window, as a person would."""

from PIL import Image

from tideglass import Shore
from tideglass.app.app import App
from tideglass.app.host import Host, Options
from tideglass.app.input.events import Button, Key, Pointer, Resize
from tideglass.app.profile.records import Records, ShoreRecord
from tideglass.app.profile.store import Store
from tideglass.bots.autopilot import Autopilot
from tideglass.draw.draw_list import Text
from tideglass.game.campaigns import COAST
from tideglass.render.camera import Camera
from tideglass.scripts.loader import Loader

from support import FIXTURE, ROOT

ARROWS = ("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight")
TODAY = "2027-01-02"


def towards(goal_of):
    def choose(game):
        ways, goal = game.shore.neighbours(game.crab.heading_for), goal_of(game)
        if game.crab.moving:
            return None
        return min(ways, key=lambda way: game.shore.distance(ways[way], goal))

    return choose


def released_store():
    """Return what a player of release 2.0 had stored, with a game of each kind unfinished."""
    home = ROOT / "tests/data/home-2.0"
    files = (path for path in home.rglob("*") if path.is_file())
    return Store({path.relative_to(home).as_posix(): path.read_text() for path in files})


def having_reached(level, **options):
    player = Player(**options)
    cleared = {stop.file_name: ShoreRecord(1, ("cleared",)) for stop in COAST[: level - 1]}
    player.shell.profile.add(Records(shores=cleared))
    return player


class Player:
    """Sits in front of the app, with a store in memory."""

    def __init__(self, store=None, size=(640, 480), entropy=1, earlier=None, page=False, **options):
        self.store = store or Store()
        self.size = size
        self.recordings, self.requests, self.heard = [], [], []
        record = self.recordings.append
        host = Host(self.store, lambda: TODAY, entropy, Loader, earlier, record, page)
        self.app = App(host, Options(**options), Resize(*size))
        self.shell = self.app._shell
        self.frame()

    @classmethod
    def on_fixture(cls, **options):
        return cls(shore=Shore.load(FIXTURE), **options).begin()

    @property
    def screen(self):
        return self.output.status.screen

    @property
    def play(self):
        return next(screen for screen in self.shell.screens if hasattr(screen, "players"))

    @property
    def game(self):
        return next(screen.game for screen in reversed(self.shell.screens) if screen.game)

    @property
    def texts(self):
        return [op for op in self.drawing.front if isinstance(op, Text)]

    @property
    def text(self):
        return " ".join(" ".join(op.text for op in self.texts).split())

    def frame(self, *events, seconds=1 / 60):
        self.output = output = self.app.frame(seconds, events)
        self.heard += [name for name, _ in output.sound.effects]
        self.requests += output.requests
        self.drawing = output.drawing or self.drawing
        return output

    def wait(self, seconds):
        for _ in range(round(seconds * 20)):
            self.frame(seconds=1 / 20)

    def wait_for(self, condition, seconds=120):
        for _ in range(seconds * 60):
            if condition():
                return
            self.frame()
        raise AssertionError(f"still waiting, on {self.screen}")

    def key(self, name, down):
        """A single letter stands for its key."""
        return Key(f"Key{name.upper()}", down, name) if len(name) == 1 else Key(name, down)

    def press(self, *names):
        """Tap keys, each within one frame."""
        for name in names:
            self.frame(self.key(name, True), self.key(name, False))

    def hold(self, name, seconds):
        self.frame(self.key(name, True))
        self.wait(seconds)
        self.frame(self.key(name, False))

    def push(self, *names, pad=0):
        for name in names:
            self.frame(Button(name, True, pad), Button(name, False, pad))

    def scroll(self, way, notches=1):
        self.frame(*[Button(f"wheel {way}", True)] * notches)

    def place_of(self, label):
        """Return the middle of the topmost text that begins with some words."""
        found = [op for op in self.texts if op.text.startswith(label)]
        assert found, f"no {label!r} in {self.text!r}"
        return found[-1].x + found[-1].width / 2, found[-1].y - found[-1].size / 3

    def tap(self, x, y):
        self.frame(Pointer("down", x, y), Pointer("up", x, y))

    def touch(self, *labels):
        """Tap some text, and leave time enough that the next tap is no double one."""
        for label in labels:
            self.tap(*self.place_of(label))
            self.wait(0.4)

    def begin(self):
        if self.screen != "Play":
            self.press("Space")
        self.wait_for(lambda: self.screen == "Play" and self.game.phase == "playing")
        return self

    def set_out(self):
        """Take one step, so that the game is under way."""
        self.begin().press(ARROWS[self.game.legal_moves[-1]])
        self.wait(0.3)
        return self

    def steer_by(self, choose, until):
        """Let a function stand in for the keys. Several game frames pass for each that is drawn."""
        play = self.begin().play
        play.players.crab = lambda game, *_: choose(game)
        for _ in range(6000):
            if until():
                del play.players.crab
                return self
            self.frame(seconds=0.1)
            play.coach.go_on()
        raise AssertionError(f"still playing, on {self.screen}")

    def pilot(self, until):
        return self.steer_by(Autopilot(), until)

    def gather_all(self):
        """Skip, without drawing and without risk, to the last walk home."""
        session, bot = self.begin().play.session, Autopilot()
        session.begun = session.timeline.invincible = True
        while session.game.finds_left:
            session.timeline.step(bot(session.game))
        return self

    def score(self):
        """Fetch the nearest find, and bank it."""

        def goal(game):
            here, shore = game.crab.heading_for, game.shore
            nearest = min(game.finds, key=lambda find: shore.distance(find, here), default=None)
            return shore.burrow if game.crab.load else nearest

        before = self.begin().game.score
        return self.steer_by(towards(goal), lambda: self.game.score > before)

    def lose(self, until=None):
        """Walk into a hunter until the game is over."""
        choose = towards(lambda game: game.hunters[0].tile)
        return self.steer_by(choose, until or (lambda: self.game.phase == "over"))

    def picture(self):
        camera = Camera(self.size)
        camera.render(self.drawing)
        return Image.frombytes("RGB", self.size, bytes(camera.pixels))

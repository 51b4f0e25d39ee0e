"""Games whose brains are asked through learn mode, as the app has them asked."""

from functools import partial

from tideglass.app.learn.view import LearnView
from tideglass.kinds import NAMES
from tideglass.scripts.loader import Loader, Source


def loaded(text, name="mine.py"):
    return Loader().brains(Source(name, text), 0)


def brains_for(view, file=None):
    theirs = dict.fromkeys(file.brains if file else (), partial(view.recorder.ask, file))
    return dict.fromkeys(NAMES, view.recorder.ask_built_in) | theirs


def watching(game, file=None, focus=0):
    view = LearnView()
    view.focus = focus
    game.set_brains(brains_for(view, file))
    return view


def said(view, game, brains=None):
    return " ".join(text for _, text in view.prose(game, brains))

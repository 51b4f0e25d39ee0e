"""Putting a brain or a bot file into play."""

from collections.abc import Sequence
from functools import partial

from tideglass.app.learn.brain_shore import count_replaced, shore_for_brains
from tideglass.app.profile.unfinished import Unfinished
from tideglass.app.screens.play.play import Play
from tideglass.app.screens.play.start_game import make_way, own_plan, playing
from tideglass.app.screens.play.state import PlayState
from tideglass.app.screens.watch.slide_show import show_slides, slide_show
from tideglass.app.session.plan import Plan
from tideglass.app.session.session import Session
from tideglass.app.shell import Shell
from tideglass.errors import TideglassError
from tideglass.scripts.detect import sides_of
from tideglass.scripts.source import Source


def run_script(shell: Shell, kind: str, source: Source) -> None:
    """The editor's Run starts a new game. A file that the window is watching changes this one."""
    play, question = playing(shell), f"Run {source.name}?"
    if shell.host.is_page:
        go = partial(_run_from_editor, shell, source)
        if play and play.session.plan.slot != "workshop":
            play.ask.to_leave(question, "Run it", go)
        else:
            go()
    elif show := slide_show(shell):
        show_slides(shell, show.request._replace(source=source))
    elif play and not play.session.over:
        play.ask.to_unrank(question, "Run it", partial(_reload, shell, play, kind, source))
    else:
        _restart(shell, kind, source)


def _run_from_editor(shell: Shell, source: Source) -> None:
    """Brains are shown in learn mode, on one shore that has their hunters, over and over."""
    files, play = shell.files, playing(shell)
    sides = sides_of(source.text) or ["brain"]
    bot, brain = source if "bot" in sides else None, files.brain
    if "brain" in sides:
        brain, shore = source, files.shore
        is_own = play and shore and play.session.plan.shore == shore
        if not (play and is_own and count_replaced(play.game.shore, source.text)):
            shore = shore_for_brains(source.text)
    else:
        brain, shore = None if brain and brain.name == source.name else brain, files.shore
    plan = Plan(shore=shore, learn="brain" in sides, brains=bool(brain), bot=bool(bot))
    _start(shell, plan, brain, bot)


def _reload(shell: Shell, play: Play, kind: str, source: Source) -> None:
    session = play.session
    try:
        (session.use_brain if kind == "brain" else session.use_bot)(source)
    except TideglassError as error:
        shell.files.report(error)
        return
    setattr(shell.files, kind, source)
    shell.pop_to(play)
    present = {hunter.name for hunter in session.game.hunters}
    if kind == "bot" or not session.brain_file or present & set(session.brain_file.brains):
        shell.notices.append(f"Loaded {source.name}")
    elif shell.files.shore is None and session.plan.brains:
        _restart(shell, kind, source)
    else:
        missing = " or ".join(session.brain_file.brains)
        shell.notices.append(f"Loaded {source.name}, but this shore has no {missing}.")


def _restart(shell: Shell, kind: str, source: Source) -> None:
    files = shell.files
    brain, bot = (source, files.bot) if kind == "brain" else (files.brain, source)
    plan = own_plan(shell, brain)
    _start(shell, plan._replace(learn=kind == "brain", bot=bool(bot)), brain, bot)


def _start(shell: Shell, plan: Plan, brain: Source | None, bot: Source | str | None) -> None:
    """With no bot, the autopilot plays until the player takes over."""
    files = shell.files

    def go(replaces: Sequence[Unfinished]) -> None:
        last_good = files.brain, files.bot
        files.brain, files.bot = brain, bot
        Play.start(shell, partial(Session.new, shell, plan, replaces), PlayState.AUTOPILOT)
        if files.faults:
            files.brain, files.bot = last_good

    make_way(shell, plan, go)

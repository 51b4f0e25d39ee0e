"""The ways into a game."""

from collections.abc import Callable, Sequence
from functools import partial

from tideglass.app.learn.brain_shore import level_for_brains, shore_for_brains
from tideglass.app.profile.unfinished import Unfinished
from tideglass.app.screens.play.level_select import LevelSelect
from tideglass.app.screens.play.play import Play
from tideglass.app.screens.play.state import PlayState
from tideglass.app.screens.watch.catching_up import catch_up
from tideglass.app.session.plan import Plan
from tideglass.app.session.session import Session
from tideglass.app.shell import Shell
from tideglass.app.ui.menu import Ask
from tideglass.replay.timeline import Timeline
from tideglass.scripts.source import Source
from tideglass.shores.shore import Shore


def playing(shell: Shell) -> Play | None:
    return next((screen for screen in shell.screens if isinstance(screen, Play)), None)


def start(shell: Shell, plan: Plan, play_state: PlayState = PlayState.RUNNING) -> None:
    def go(replaces: Sequence[Unfinished]) -> None:
        state = play_state if plan.party == "solo" else PlayState.WAITING
        Play.start(shell, partial(Session.new, shell, plan, replaces), state)

    make_way(shell, plan, go)


def make_way(shell: Shell, plan: Plan, go: Callable[[Sequence[Unfinished]], object]) -> None:
    """Go on with the unfinished games that a plan's game will replace. Ask first, if need be."""
    if play := playing(shell):
        play.session.save()
    old = [] if plan.bot else shell.saved.unfinished(plan.slot)
    if missed := [game.label for game in old if _would_be_missed(game, play)]:
        which = "one" if len(missed) == 1 else len(missed)
        labels = "; ".join(missed[:3])
        text = f"It will take the place of the {which} that you have not finished ({labels})."
        shell.push(Ask(shell, "A new game?", text, "New game", partial(go, old)))
    else:
        go(old)


def _would_be_missed(game: Unfinished, play: Play | None) -> bool:
    """Trials of a shore or a brain come and go, unless one cleared a shore and was then left."""
    is_in_play = play and play.session.seat.id in game.ids
    return game.slot != "workshop" or bool(game.details.get("cleared") and not is_in_play)


def resume(shell: Shell, saved: Unfinished) -> None:
    def go(timelines: list[Timeline]) -> None:
        # With two players, whoever's turn it is may not have the controls yet.
        state = PlayState.COUNTING if len(saved.replays) == 1 else PlayState.WAITING
        Play.start(shell, partial(Session.resume, shell, saved, timelines), state)

    replays = [replay.stretches for replay in saved.replays]
    catch_up(shell, [*replays, [saved.rival]] if saved.rival else replays, "the saved game", go)


def start_campaign(shell: Shell, mode: str) -> None:
    """A newcomer goes straight to the first shore, and everyone else to the map."""

    def choose(level: int, race: bool) -> None:
        start(shell, Plan(mode, level, race=race))

    reached = shell.profile.reached_in(mode)
    if reached == 1:
        start(shell, Plan(mode))
    else:
        shell.push(LevelSelect(shell, choose, reached, mode))


def own_plan(shell: Shell, brain: Source | None = None) -> Plan:
    """Return what the command line and the player's own files ask for, perhaps with a new brain."""
    options, files = shell.options, shell.files
    brain, mode, level, shore = brain or files.brain, options.mode, options.level, files.shore
    if brain and not (level or shore) and mode == "coast":
        if options.learn:  # the next shore might have none of its hunters
            shore = shore_for_brains(brain.text)
        else:
            mode, level = level_for_brains(brain.text)
    brains, bot = bool(brain), bool(files.bot)
    return Plan(mode, level or 1, shore, learn=options.learn, brains=brains, bot=bot)


def play_own_shore(shell: Shell, shore: Shore) -> None:
    """The game waits for the first move, since the shore's author may still be at work."""
    plan, play = own_plan(shell)._replace(shore=shore), playing(shell)
    plan = plan._replace(learn=plan.learn or bool(play and play.runner.learn))
    start(shell, plan, PlayState.WAITING)

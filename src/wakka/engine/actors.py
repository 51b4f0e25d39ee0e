"""Pac-Man, the ghosts, and the one walker that moves them all.

Each constructor takes the actor to copy, or None for a new one, so a field is listed once.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, final

from wakka.engine.berths import Berth, Post
from wakka.engine.board import FIRST_WAY, Board
from wakka.engine.codes import BEYOND, CENTRE_X, CENTRE_Y, NOWHERE, PORTAL, ROAMING, TILE

if TYPE_CHECKING:
    from mypy_extensions import i64


class Actor:
    """Something at a pixel, facing some way, with credit towards its next pixel."""

    def __init__(self, old: Actor | None) -> None:
        self.x: i64 = old.x if old else 0
        self.y: i64 = old.y if old else 0
        self.facing: i64 = old.facing if old else NOWHERE
        self.plan: i64 = old.plan if old else NOWHERE
        """The way it means to leave the next centre."""
        self.cell: i64 = old.cell if old else 0
        self.previous_cell: i64 = old.previous_cell if old else 0
        self.centred: bool = old.centred if old else False
        self.credit: i64 = old.credit if old else 0


@final
class Pacman(Actor):
    def __init__(self, old: Pacman | None) -> None:
        Actor.__init__(self, old)
        self.stick: i64 = old.stick if old else NOWHERE
        self.energized_credit: i64 = old.energized_credit if old else 0
        self.rest: i64 = old.rest if old else 0
        self.fresh_dot: bool = old.fresh_dot if old else False
        self.walked: i64 = old.walked if old else 0
        """Pixels covered in this life, which is what moves his mouth."""


@final
class Decision:
    """Why a ghost turned: where, the open ways as bits, its target if it had one, its choice."""

    def __init__(self, frame: i64, cell: i64, ways: i64, mode: i64) -> None:
        self.frame = frame
        self.cell = cell
        self.ways = ways
        self.mode = mode
        self.aimed = False
        self.target_x: i64 = 0
        self.target_y: i64 = 0
        self.choice: i64 = NOWHERE


@final
class Ghost(Actor):
    def __init__(self, old: Ghost | None, index: i64, post: Post) -> None:
        Actor.__init__(self, old)
        self.index = index
        self.post = post
        self.berth: Berth = old.berth if old else post.start
        self.place: i64 = old.place if old else ROAMING
        self.leg: i64 = old.leg if old else 0
        """How many points of its berth's route lie behind it, counted from the seat."""
        self.counter: i64 = old.counter if old else 0
        """Kept by the release rule: dots eaten for it, or frames left to wait."""
        self.rest: i64 = old.rest if old else 0
        self.next_cell: i64 = old.next_cell if old else 0
        """The cell that its plan is for."""
        self.blue: bool = old.blue if old else False
        self.reverse: bool = old.reverse if old else False
        self.undecided: bool = old.undecided if old else False
        self.asked_blue: bool = old.asked_blue if old else False
        self.decision: Decision | None = old.decision if old else None
        self.gait: i64 = old.gait if old else 0
        self.speed: i64 = old.speed if old else 0
        self.credits: list[int] = old.credits.copy() if old else []
        """The credit of each gait, kept while another is in use."""


def put(actor: Actor, board: Board, x: i64, y: i64) -> None:
    actor.x = x
    actor.y = y
    actor.cell = actor.previous_cell = board.cell_at(x, y)
    actor.centred = x & 7 == CENTRE_X and y & 7 == CENTRE_Y


def walk(actor: Actor, board: Board) -> bool:
    """Move one pixel the way the actor faces. Say whether that took it into another tile."""
    facing = actor.facing
    x = actor.x
    y = actor.y
    if facing & 1:
        actor.x = x = x + facing - 2
        actor.centred = centred = x & 7 == CENTRE_X
    else:
        actor.y = y = y + facing - 1
        actor.centred = centred = y & 7 == CENTRE_Y
    cell = board.origin + (y >> 3) * board.stride + (x >> 3)
    if cell != actor.cell:
        actor.previous_cell = actor.cell
        actor.cell = cell
        if board.marks[cell] & BEYOND:
            _jump(actor, board, board.wrapped(cell))
        return True
    if centred and board.marks[cell] & PORTAL and not board.exits[cell] >> facing & 1:
        _jump(actor, board, board.portals[cell])
        actor.facing = FIRST_WAY[board.exits[actor.cell]]
        actor.x = actor.x & ~7 | CENTRE_X
        actor.y = actor.y & ~7 | CENTRE_Y
        return True
    return False


def _jump(actor: Actor, board: Board, cell: i64) -> None:
    actor.x = board.column(cell) * TILE + (actor.x & 7)
    actor.y = board.row(cell) * TILE + (actor.y & 7)
    actor.cell = cell

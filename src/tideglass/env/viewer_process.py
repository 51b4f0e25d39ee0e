"""The process behind `viewer.py`. It shows each state on its input, and answers with a byte."""

import os
import pickle
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Final

import pygame

from tideglass.draw.canvas import Canvas
from tideglass.engine.state import State
from tideglass.game.game import game_of
from tideglass.render.renderer import Renderer
from tideglass.scene.game_picture import draw_game

SIZE: Final = (840, 720)
IDLE_SECONDS: Final = 0.05
NO_DISPLAY: Final = (
    "tideglass: there is no display to watch the environment on, so it goes on unseen; "
    "render_mode='rgb_array' needs none"
)


def listen(states: SimpleQueue[State]) -> None:
    with suppress(EOFError, pickle.UnpicklingError), open(0, "rb") as requests:
        while True:
            states.put(pickle.load(requests))


def open_window() -> pygame.Window:
    with suppress(pygame.error):
        pygame.display.init()
        # With no display, SDL falls back to one that nobody can see.
        is_unseen = pygame.display.get_driver() in ("offscreen", "dummy")
        if not is_unseen or os.environ.get("SDL_VIDEODRIVER"):
            return pygame.Window("Tideglass", SIZE, resizable=True)
    sys.exit(NO_DISPLAY)


def main() -> None:
    window = open_window()
    states: SimpleQueue[State] = SimpleQueue()
    listener = Thread(target=listen, args=[states], daemon=True)
    listener.start()
    state = canvas = None
    while listener.is_alive():
        is_new = False
        with suppress(Empty):
            state, is_new = states.get(timeout=IDLE_SECONDS), True
        events = {event.type for event in pygame.event.get()}
        if events & {pygame.QUIT, pygame.WINDOWCLOSE}:
            os._exit(0)  # the listener is blocked in a read
        if canvas is None or pygame.WINDOWSIZECHANGED in events:
            renderer = Renderer(window.get_surface())
            canvas = Canvas(*renderer.surface.size)
        if state is not None and (is_new or events):
            draw_game(canvas, game_of(state))
            renderer.paint(canvas.finish())
            window.flip()
        if is_new:
            os.write(1, b".")


if __name__ == "__main__":
    main()

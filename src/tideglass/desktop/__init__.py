"""The desktop host: a window, sound, gamepads, a folder for the player's files, and clips."""

import os

# The first is read when pygame is imported, which some modules here do before `render`.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tideglass")

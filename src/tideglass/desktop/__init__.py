"""The desktop host, on pygame-ce: a window, sound, gamepads and a folder for the profile."""

import os

# pygame reads these when it is imported.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "tideglass")

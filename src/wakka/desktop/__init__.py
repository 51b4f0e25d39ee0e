"""The desktop host, on pygame-ce: a window, sound, gamepads and a folder for the profile."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

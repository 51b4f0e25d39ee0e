"""Draw lists as pixels, with pygame. Nothing here needs a display."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

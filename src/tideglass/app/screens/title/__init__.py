"""The title, and the menus directly under it."""

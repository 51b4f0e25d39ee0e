"""Draw lists as pixels, with pygame. Nothing here needs a display."""

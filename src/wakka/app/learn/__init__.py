"""Learn mode: showing why each ghost turns."""

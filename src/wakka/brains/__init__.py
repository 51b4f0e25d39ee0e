"""The built-in ghosts' rules. Each has the same form as one that you write yourself."""

"""Give each script a fresh process for each game, and time it from outside.

So nothing carries over between games, the real game is out of a script's reach, and one that is
stuck, even inside a built-in function, can be reported and ended.
"""

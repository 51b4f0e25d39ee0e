"""Run users' Python in a process of its own, which answers requests and is watched from outside.

So nothing carries over between games, the real game is out of a script's reach, and one that is
stuck, even inside a built-in function, can be reported and ended. It is not a security sandbox.
"""

"""The one engine: a pure function of a seed and the joystick, in integers alone.

It is written to compile with mypyc. `i64` marks the integers that then become machine words.
"""

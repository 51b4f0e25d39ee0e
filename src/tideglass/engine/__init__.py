"""The rules: a pure function of a seed and the stick, in integers. `frame.advance` runs it."""

"""Learn mode, the tour's scenes and the lesson. They show what the engine did."""

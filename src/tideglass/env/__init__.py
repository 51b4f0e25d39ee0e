"""The Gymnasium environment. `gymnasium.make("tideglass.env:Tideglass-v0")` imports and registers it."""

import gymnasium

gymnasium.register(
    "Tideglass-v0",
    entry_point="tideglass.env.single:TideglassEnv",
    vector_entry_point="tideglass.env.vector:TideglassVectorEnv",
)

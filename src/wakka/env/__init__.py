"""The Gymnasium environment. `gymnasium.make("wakka.env:Wakka-v0")` imports and registers it."""

import gymnasium

gymnasium.register(
    "Wakka-v0",
    entry_point="wakka.env.single:WakkaEnv",
    vector_entry_point="wakka.env.vector:WakkaVectorEnv",
)

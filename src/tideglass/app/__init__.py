"""The whole game as a player meets it, with no window, device or clock. A host supplies those."""

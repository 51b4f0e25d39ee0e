"""What happens to a file that the player opens, runs or saves."""

"""A game in progress, the ways into one, and what is shown between shores and at the end."""

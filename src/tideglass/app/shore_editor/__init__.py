"""The shore painter: a draft, its brushes, and where it is kept."""

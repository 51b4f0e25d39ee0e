"""My shores, and the painter."""

"""Every sound is synthesized here; there are no recordings."""

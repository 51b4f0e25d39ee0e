"""Play, mark and rank people's files. A result depends on the work and the seeds alone."""

"""What is kept between visits: settings, scores, replays, games and best runs, and backups."""

"""What is kept between visits: settings, scores, stars, replays and unfinished games."""

"""Replays and Rewind on screen, as far as they know no mode."""

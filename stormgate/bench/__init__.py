"""Times the game's real tick and frame against the obvious way to do the same work."""

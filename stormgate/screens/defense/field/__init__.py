"""Draws the field of Defense. It reads the match and listens to it, and never writes."""
